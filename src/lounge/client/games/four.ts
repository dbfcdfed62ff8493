import { COIN_MARKS } from '../../../art/coins';
import { line, oval, patch, type Shape } from '../../../art/drawing';
import { columnOf, rowOf, ROWS, RULES, type Rules } from '../../../games/four-strength/model/board';
import { parsePosition } from '../../../games/four-strength/model/notation';
import { lastCell } from '../../../games/four-strength/model/position';
import type { FourView } from '../../protocol/events';
import type { Terms } from '../../protocol/messages';
import type { ClientGame } from './client-game';
import { SEAT_COLOURS, TABLE_COLOUR } from './colours';

const CELL = 24;
const centreOf = (cell: number): [number, number] => [CELL * (columnOf(cell) - 0.5), CELL * (ROWS - rowOf(cell) + 0.5)];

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
    const places = position.board.flatMap((owner, cell): Shape[] => {
      const transform = `translate(${centreOf(cell)})`;
      const disc = { ...patch(oval(0, 0, 10), owner ? SEAT_COLOURS[owner - 1] : '#080f3a'), transform };
      const mark = owner ? [{ ...patch(COIN_MARKS[owner], owner === 1 ? '#fff' : '#0d3d14'), transform }] : [];
      return [
        disc,
        ...mark,
        ...(cell === lastCell(position) ? [{ ...line(oval(0, 0, 10.5), '#fff', 1.5), transform }] : []),
      ];
    });
    const fours = position.lines.map((run) => line(`M${centreOf(run[0])} ${centreOf(run.at(-1)!)}`, '#ffd45c', 3));
    return {
      drawing: { viewBox: '0 0 168 144', shapes: [patch('M0 0h168v144H0z', TABLE_COLOUR), ...places, ...fours] },
    };
  },
  history: (watch) =>
    Array.from({ length: watch.moves.length + 1 }, (_, ply) => ({ ...watch, moves: watch.moves.slice(0, ply) })),
  studyLink: ({ moves, rules }) =>
    `whiteboard.html?${new URLSearchParams({ position: moves, rules, reveal: 'answer' })}`,
};
