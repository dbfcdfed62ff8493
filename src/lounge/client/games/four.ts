import { RULES, type Rules } from '../../../games/four-strength/model/board';
import { parsePosition } from '../../../games/four-strength/model/notation';
import { lastCell } from '../../../games/four-strength/model/position';
import type { FourView } from '../../protocol/events';
import type { Terms } from '../../protocol/messages';
import type { ClientGame } from './client-game';

export const four: ClientGame<Terms & { kind: 'four' }, FourView, FourView> = {
  tag: 'four-strength',
  title: 'Four Strength',
  firstTerms: { kind: 'four', rules: 'straight' },
  fields: (terms, { t }) => [
    {
      name: 'rules',
      label: t('rules'),
      choices: RULES.map((rules) => [rules, t(rules)]),
      value: terms.rules,
      choose: (rules) => ({ ...terms, rules: rules as Rules }),
    },
  ],
  describe: ({ rules }, { t }) => [t(rules)],
  stage: ({ play }, _, nameOf) => ({
    key: '',
    attributes: { rules: play.rules, 'player-1-name': nameOf(0), 'player-2-name': nameOf(1) },
    play,
  }),
  outgoing: (column: number, play) => ({
    move: { type: 'drop', ply: play.moves.length, column },
    expected: { ...play, moves: play.moves + column },
  }),
  pastime: (seed) => ({ activity: 'puzzles', 'first-puzzle': String(1 + (seed % 20)) }),

  picture({ rules, moves }) {
    const position = parsePosition(moves, rules);
    const frames = moves ? [lastCell(position)!] : [];
    return { shows: { coins: position.board, won: position.lines, frames } };
  },
  history: (watch) =>
    Array.from({ length: watch.moves.length + 1 }, (_, ply) => ({ ...watch, moves: watch.moves.slice(0, ply) })),
  studyLink: ({ moves, rules }) =>
    `whiteboard.html?${new URLSearchParams({ position: moves, rules, reveal: 'answer' })}`,
};
