// Random visits to each game: whatever is on screen is pressed, time passes, and the page is hidden or reloaded.
import fc from 'fast-check';
import { app as battleTans } from '../../../src/games/battle-tans/app';
import { FIGURE_IDS } from '../../../src/games/battle-tans/model/figures';
import { app as fourStrength } from '../../../src/games/four-strength/app';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import { MOVES } from '../../../src/games/kick-shot/model/legal-moves';
import { app as matchBattle } from '../../../src/games/match-battle/app';
import { SWAPS } from '../../../src/games/match-battle/model/grid';
import { forAll } from '../../support/property';
import { memoryStorage, runGame } from '../../support/runtime';

const nth = (items, n) => items[n % items.length];
const choose = ({ setting }, n) => ({ type: 'choose', setting, value: nth(setting.values, n) });

/** For each game: its options, and what its own views can send in a scene. */
const GAMES = [
  {
    app: fourStrength,
    props: [
      {},
      { opponent: 'computer', thinkAhead: true },
      { position: '112233' },
      { activity: 'puzzles', goal: 'puzzles', goalCount: 3 },
    ],
    intents({ page, puzzles, settings }, n) {
      if (page === 'puzzles') return [{ type: 'open-puzzles', among: [nth(puzzles, n)] }];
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
      if (page === 'bosses') return [{ type: 'fight', boss: ladder[0].boss }];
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

function onOffer({ intents }, scene, n) {
  if (scene.page)
    return [...intents(scene, n), { type: 'close' }, ...(scene.page === 'cancel' ? [{ type: 'confirm-cancel' }] : [])];
  return [...intents(scene, n), ...scene.actions.map(({ intent }) => intent), { type: 'open', page: 'settings' }];
}

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** The app, with every snapshot frozen, so that an `update` or a `scene` that changes its input throws. */
function strict(app) {
  const frozen = (run) => (snapshot, message) => {
    deepFreeze([snapshot.match, snapshot.ui, snapshot.frame, snapshot.rows, snapshot.scores, snapshot.choices]);
    return run(snapshot, message);
  };
  return { ...app, update: frozen(app.update), scene: frozen(app.scene) };
}

const visits = fc.array(fc.record({ kind: fc.nat(11), pick: fc.nat(999), n: fc.nat(999) }), {
  minLength: 40,
  maxLength: 120,
});

test.each(GAMES)(
  'any visit to $app.tag shows whole scenes, saves what it shows, and counts each game once',
  (definition) => {
    const app = strict(definition.app);
    forAll(30, fc.constantFrom(...definition.props), visits, (props, visit) => {
      const items = {};
      const open = () => runGame(app, { ...props }, { storage: memoryStorage(items) });
      let game = open();
      let ends = 0;
      const leave = () => {
        game.runtime.attend(false, false);
        ends += game.eventsOf('fs-game-end').length;
        return game.runtime.refresh();
      };

      for (const { kind, pick, n } of visit) {
        if (kind === 0 && pick < 300) {
          const { match, rows } = leave();
          game = open();
          const found = game.runtime.refresh();
          expect([found.match.moves, found.rows]).toEqual([match.moves, rows]);
        } else if (kind < 3) game.clock.pass(3 * n);
        else game.send(nth(onOffer(definition, game.scene, n), pick));

        const { status, note = '', actions, speech } = game.scene;
        expect([status, note, speech.text, ...actions.map(({ label }) => label)].join('|')).toMatch(
          /^(?!.*(undefined|NaN|[{}]))[^|]/,
        );
        expect(new Set(actions.map(({ name }) => name)).size).toBe(actions.length);
      }
      const { finished = 0, canceled = 0 } = leave().scores.totals;
      expect([finished + canceled, game.warnings]).toEqual([ends, []]);
    });
  },
);
