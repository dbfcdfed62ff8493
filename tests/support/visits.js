// What a child can press in each game.
import { app as battleTans } from '../../src/games/battle-tans/app';
import { FIGURE_IDS } from '../../src/games/battle-tans/model/figures';
import { app as fourStrength } from '../../src/games/four-strength/app';
import { app as kickShot } from '../../src/games/kick-shot/app';
import { MOVES } from '../../src/games/kick-shot/model/legal-moves';
import { app as matchBattle } from '../../src/games/match-battle/app';
import { SWAPS } from '../../src/games/match-battle/model/grid';

export const nth = (items, n) => items[n % items.length];
const choose = ({ setting }, n) => ({ type: 'choose', setting, value: nth(setting.values, n) });

/** For each game: its options, and what its own views can send in a scene. */
export const GAMES = [
  {
    app: fourStrength,
    props: [
      {},
      { opponent: 'computer', thinkAhead: true },
      { position: '112233' },
      { activity: 'puzzles', goal: 'puzzles', goalCount: 3 },
    ],
    intents({ page, puzzles, settings }, n) {
      if (page === 'puzzles') return [{ type: 'open-puzzles', among: [nth(puzzles(), n)] }];
      if (page === 'settings')
        return [settings.opponent, settings.rules, settings.computerPlays]
          .filter(Boolean)
          .map((choice) => choose(choice, n));
      return page ? [] : Array(5).fill({ type: 'press', column: 1 + (n % 7) });
    },
  },
  {
    app: kickShot,
    props: [
      { halfTurns: 3 },
      { mode: 'warm-up', halfTurns: 3 },
      { mode: 'warm-up', opponent: 'computer', halfTurns: 2 },
    ],
    intents({ page, atHome, opponent }, n) {
      if (page === 'cards') return MOVES.map((move) => ({ type: 'pick', move }));
      if (page === 'handover') return [{ type: 'open', page: 'cards' }];
      if (page === 'settings') return [choose(opponent, n)];
      return page || atHome ? [] : Array(5).fill({ type: 'turn' });
    },
  },
  {
    app: matchBattle,
    props: [{}, { boss: 'dragon' }],
    intents({ page, ladder }, n) {
      if (page === 'bosses') return [{ type: 'fight', boss: ladder()[0].boss }];
      return page ? [] : [{ type: 'pick', cell: n % 30 }, ...Array(5).fill({ type: 'move', move: nth(SWAPS, n) })];
    },
  },
  {
    app: battleTans,
    props: [{}, { puzzle: 'cat', guide: true }],
    intents({ page, onTitle, open, poses, guide }, n) {
      if (page === 'pick')
        return [{ type: 'pick', puzzle: nth(FIGURE_IDS, n) }, { type: 'surprise' }, { type: 'open-code' }];
      if (page === 'settings') return [choose(guide, n)];
      if (page || !open) return [];
      if (onTitle) return [{ type: 'pick-kind', kind: nth(['single', 'five'], n) }];
      const { x, y } = nth(poses, n);
      return [
        { type: 'finger-down', id: n % 2, point: [x, y], fleeting: true },
        { type: 'finger-moved', id: n % 2, point: [n % 13, n % 10], fleeting: true },
        { type: 'finger-lifted', id: n % 2, canceled: false },
        { type: 'turn', steps: 1 },
        { type: 'snap' },
      ];
    },
  },
];

export function onOffer({ intents }, scene, n) {
  if (scene.page)
    return [...intents(scene, n), { type: 'close' }, ...(scene.page === 'cancel' ? [{ type: 'confirm-cancel' }] : [])];
  return [...intents(scene, n), ...scene.actions.map(({ intent }) => intent), { type: 'open', page: 'settings' }];
}
