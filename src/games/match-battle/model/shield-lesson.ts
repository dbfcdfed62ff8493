// Finds a column that the first round can teach with, and the swaps that shield it.
import type { Boss } from './bosses';
import { collect, damageOf, startFight, type Fight } from './fight';
import { COLUMNS, matchedCells, swapped, SWAPS, type Swap } from './grid';

/** Further ahead than this, a search would be felt on a slow tablet. */
const MOST_SWAPS = 2;
const SEEDS_TRIED = 40;

export interface Shielding {
  column: number;
  /** The next swap. It lines up shields if `swapsLeft` is 1, and else only brings them closer. */
  swap: Swap;
  swapsLeft: number;
  /** How much of the blow they stop. */
  amount: number;
}

const ALL_COLUMNS = [...Array(COLUMNS).keys()];

/** It never looks at the icons to come, so every swap but the last makes no match. */
function shieldings(fight: Fight, columns: number[], swapsLeft: number): Shielding[] {
  const before = damageOf(fight).taken;
  return SWAPS.flatMap((swap) => {
    const after = { ...fight, grid: swapped(fight.grid, swap) };
    const cells = matchedCells(after.grid);
    if (swapsLeft > 1)
      return cells.length ? [] : shieldings(after, columns, swapsLeft - 1).map((way) => ({ ...way, swap, swapsLeft }));
    if (!cells.length) return [];
    const { taken } = damageOf(collect(after, cells));
    return columns
      .map((column) => ({ column, swap, swapsLeft, amount: before[column] - taken[column] }))
      .filter(({ amount }) => amount);
  });
}

/** The quickest way to shield one of these columns, and of those the one that stops most. */
export function quickestShielding(fight: Fight, columns: number[] = ALL_COLUMNS): Shielding | undefined {
  for (let swaps = 1; swaps <= Math.min(MOST_SWAPS, fight.wait); swaps++) {
    const [best] = shieldings(fight, columns, swaps).sort((a, b) => b.amount - a.amount);
    if (best) return best;
  }
  return undefined;
}

/** The first seed from this one on whose opening grid can shield a blow with one swap. */
export function seedWithShields(boss: Boss, from: number): number {
  const seeds = Array.from({ length: SEEDS_TRIED }, (_, step) => (from + step) >>> 0);
  return seeds.find((seed) => shieldings(startFight(boss, seed), ALL_COLUMNS, 1).length) ?? from;
}
