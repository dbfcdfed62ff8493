// Where things are on the board. Cells count from 0 at the top left, row by row.

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;
export const ALL_COLUMNS = [1, 2, 3, 4, 5, 6, 7];

/** From 1 at the left. */
export function columnOf(cell: number): number {
  return (cell % COLUMNS) + 1;
}

/** From 1 at the bottom. */
export function rowOf(cell: number): number {
  return ROWS - Math.floor(cell / COLUMNS);
}

export function cellAt(column: number, row: number): number {
  return (ROWS - row) * COLUMNS + column - 1;
}

/** From the top left corner, where a cell is `size` wide. */
export function centreOf(cell: number, size: number = 1): [x: number, y: number] {
  return [size * (columnOf(cell) - 0.5), size * (ROWS - rowOf(cell) + 0.5)];
}
