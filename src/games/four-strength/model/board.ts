import { ALL_COLUMNS, CELLS, columnOf, COLUMNS } from '../../../board/geometry';
import type { Player } from '../../../core/two-players';

export { ALL_COLUMNS, CELLS, columnOf, COLUMNS, rowOf, ROWS } from '../../../board/geometry';
export { otherPlayer, type Player } from '../../../core/two-players';

export const RULES = ['straight', 'classic'] as const;

/** `straight`: four across or up. `classic`: diagonals too. */
export type Rules = (typeof RULES)[number];

/** The 42 cells from the top left, row by row; 0 is empty. */
export type Board = readonly (Player | 0)[];

export const EMPTY_BOARD: Board = Array<0>(CELLS).fill(0);

type Direction = readonly [right: number, down: number];

export const STRAIGHTS: Direction[] = [
  [1, 0],
  [0, 1],
];
export const DIAGONALS: Direction[] = [
  [1, 1],
  [1, -1],
];

/** The lowest free cell of a column; negative when the column is full. */
export function landingCell(board: Board, column: number): number {
  let cell = CELLS - COLUMNS + column - 1;
  while (board[cell]) cell -= COLUMNS;
  return cell;
}

export function winningDirections(rules: Rules): Direction[] {
  return rules === 'classic' ? [...STRAIGHTS, ...DIAGONALS] : STRAIGHTS;
}

/** Each run of four or more that the player has with a coin in this cell, as its cells from end to end. */
export function runsThrough(board: Board, cell: number, player: Player, directions: Direction[]): number[][] {
  const follow = (right: number, down: number, from: number): number[] => {
    const next = from + right + down * COLUMNS;
    const wraps = columnOf(next) !== columnOf(from) + right;
    return board[next] === player && !wraps ? [next, ...follow(right, down, next)] : [];
  };
  return directions
    .map(([right, down]) => [...follow(-right, -down, cell).reverse(), cell, ...follow(right, down, cell)])
    .filter((run) => run.length >= 4);
}

/** Every four cells in a line that could win and hold this cell. */
export function linesThrough(cell: number, rules: Rules): number[][] {
  return winningDirections(rules).flatMap(([right, down]) =>
    [0, 1, 2, 3]
      .map((back) => [0, 1, 2, 3].map((step) => step - back))
      .filter((steps) => steps.every((step) => ALL_COLUMNS.includes(columnOf(cell) + step * right)))
      .map((steps) => steps.map((step) => cell + step * (right + down * COLUMNS)))
      .filter((line) => line.every((at) => at >= 0 && at < CELLS)),
  );
}
