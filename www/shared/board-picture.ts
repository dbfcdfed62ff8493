// A board as one SVG, for the whiteboard and for paper. board.css colours it. One cell is 24 units.
import { COIN_MARKS } from '../../src/art/coins';
import type { Threat } from '../../src/games/four-strength/coach/marks';
import {
  ALL_COLUMNS,
  columnOf,
  otherPlayer,
  rowOf,
  ROWS,
  type Board,
  type Player,
} from '../../src/games/four-strength/model/board';
import { playerToMove, type Position } from '../../src/games/four-strength/model/position';
import { svg } from './svg';

const CELL = 24;
const RAIL = 14;
const ARROW = 'M-2.4-6.5h4.8v6H6.4L0 7-6.4-.5h4z';

export interface BoardDrawing {
  board: Board;
  /** Cells that the teacher has marked. */
  marks?: number[];
  threats?: Threat[];
  /** Cells with an arrow: the right moves. */
  answers?: number[];
  /** Winning lines. */
  fours?: number[][];
}

function centreOf(cell: number): [x: number, y: number] {
  return [CELL * (columnOf(cell) - 0.5), CELL * (ROWS - rowOf(cell) + 0.5)];
}

function at(cell: number, className: string, ...shapes: SVGElement[]): SVGElement {
  return svg('g', { class: className, transform: `translate(${centreOf(cell)})` }, ...shapes);
}

function coinShapes(player: Player): SVGElement[] {
  return [svg('circle', { r: 10 }), svg('path', { d: COIN_MARKS[player], transform: 'translate(0 .6)' })];
}

export function coinPicture(player: Player): SVGElement {
  const coin = svg('g', { class: `coin coin-${player}` }, ...coinShapes(player));
  return svg('svg', { class: 'single-coin', viewBox: '-11 -11 22 22', 'aria-hidden': 'true' }, coin);
}

function lineThrough(run: number[], className: string): SVGElement {
  return svg('path', { class: className, d: `M${centreOf(run[0])} ${centreOf(run.at(-1)!)}` });
}

/** `label` is for a screen reader. Without it, the picture is hidden from one. */
export function boardPicture(drawing: BoardDrawing, label?: string): SVGElement {
  const { board, marks = [], threats = [], answers = [], fours = [] } = drawing;
  const [width, height] = [CELL * ALL_COLUMNS.length, CELL * ROWS];
  const cells = [...board.keys()];
  return svg(
    'svg',
    {
      class: 'board',
      viewBox: `-2 ${-RAIL} ${width + 4} ${height + RAIL + 2}`,
      ...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' }),
    },
    ...ALL_COLUMNS.map((column) => svg('text', { x: CELL * (column - 0.5), y: -4.5 }, String(column))),
    svg('rect', { class: 'plate', x: -1.5, y: -1.5, width: width + 3, height: height + 3, rx: 5 }),
    ...cells.map((cell) => at(cell, 'hole', svg('circle', { r: 10.2 }))),
    // Under the coins, so that their marks stay legible.
    ...threats.flatMap(({ lines }) => lines.map((run) => lineThrough(run, 'reason'))),
    ...fours.map((run) => lineThrough(run, 'four')),
    ...cells.flatMap((cell) => {
      const player = board[cell];
      return player ? at(cell, `coin coin-${player}`, ...coinShapes(player)) : [];
    }),
    ...threats.map(({ cell }) =>
      at(cell, 'threat', svg('circle', { r: 9 }), svg('text', { y: 4.5 }, answers.includes(cell) ? '' : '!')),
    ),
    ...answers.map((cell) => at(cell, 'answer', svg('circle', { r: 7.6 }), svg('path', { d: ARROW }))),
    ...marks.map((cell) => at(cell, 'marked', svg('rect', { x: -10.5, y: -10.5, width: 21, height: 21, rx: 2 }))),
  );
}

/** The board as pupils see it in a puzzle: whoever is to move has the stars. */
export function asPuzzle(position: Position): Board {
  return playerToMove(position) === 1 ? position.board : position.board.map((owner) => owner && otherPlayer(owner));
}
