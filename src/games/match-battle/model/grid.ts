import { pick } from '../../../core/random';

export const COLUMNS = 5;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;
export const ICONS = ['heart', 'energy', 'sword', 'shield'] as const;

export type Icon = (typeof ICONS)[number];

/** The 30 cells from the top left, row by row. */
export type Grid = Icon[];

export type Swap = [from: number, to: number];

export const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

export function areNeighbours(a: number, b: number): boolean {
  const [low, high] = a < b ? [a, b] : [b, a];
  return (
    ALL_CELLS.includes(low) && high < CELLS && (high - low === COLUMNS || (high - low === 1 && high % COLUMNS > 0))
  );
}

/** Every pair of neighbours. */
export const SWAPS = ALL_CELLS.flatMap((cell) =>
  [cell + 1, cell + COLUMNS].filter((other) => areNeighbours(cell, other)).map((other): Swap => [cell, other]),
);

export function swapped(grid: Grid, [from, to]: Swap): Grid {
  return grid.map((icon, cell) => (cell === from ? grid[to] : cell === to ? grid[from] : icon));
}

/** The cells in straight runs of three or more, each once. */
export function matchedCells(grid: Grid): number[] {
  const cells = new Set<number>();
  grid.forEach((icon, cell) => {
    for (const step of cell % COLUMNS < COLUMNS - 2 ? [1, COLUMNS] : [COLUMNS]) {
      if (grid[cell + step] === icon && grid[cell + 2 * step] === icon)
        cells
          .add(cell)
          .add(cell + step)
          .add(cell + 2 * step);
    }
  });
  return [...cells].sort((a, b) => a - b);
}

export function settledGrid(random: () => number): Grid {
  const grid: Grid = [];
  while (grid.length < CELLS)
    grid.push(
      pick(
        ICONS.filter((icon) => !matchedCells([...grid, icon]).length),
        random,
      ),
    );
  return grid;
}

/** For each cell, how many rows the icon that ends up there has fallen. New icons come from above the grid. */
export function fallsAfter(cleared: number[]): number[] {
  const falls: number[] = [];
  for (let cell = CELLS - 1; cell >= 0; cell--) {
    let fall = falls[cell + COLUMNS] ?? 0;
    while (cleared.includes(cell - fall * COLUMNS)) fall++;
    falls[cell] = fall;
  }
  return falls;
}

export function refilled(grid: Grid, cleared: number[], random: () => number): Grid {
  return fallsAfter(cleared).map((fall, cell) => grid[cell - fall * COLUMNS] ?? pick(ICONS, random));
}
