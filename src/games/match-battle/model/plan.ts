import { collect, damageOf, sum, type Fight } from './fight';
import { matchedCells, swapped, SWAPS, type Swap } from './grid';

export type Reason = 'shield' | 'sword' | 'heart' | 'energy' | 'prepare';

export interface Plan {
  swap: Swap;
  reason: Reason;
  /** How much the swap's first match gives for that reason. New icons may add more. */
  amount: number;
}

/** On the last move before a battle, winning it or living through it outweighs any other gain. */
function fate(fight: Fight): number {
  const { taken, dealt } = damageOf(fight);
  return fight.wait > 1 ? 0 : sum(dealt) >= fight.bossHealth ? 2000 : sum(taken) < fight.health ? 1000 : 0;
}

/** What a swap is sure to give, and what that is worth. It never looks at the icons to come. */
function weigh(fight: Fight, swap: Swap): Plan & { worth: number } {
  const grid = swapped(fight.grid, swap);
  const cells = matchedCells(grid);
  const after = collect({ ...fight, grid }, cells);
  const [was, is] = [damageOf(fight), damageOf(after)];
  const gains: [Reason, amount: number, weight: number][] = [
    ['shield', sum(was.taken) - sum(is.taken), 1],
    ['sword', sum(is.dealt) - sum(was.dealt), 1],
    ['heart', after.health - fight.health, 1],
    ['energy', after.energy - fight.energy, 0.4],
  ];
  const [reason, amount] = gains.reduce((best, gain) => (gain[1] * gain[2] > best[1] * best[2] ? gain : best));
  // A match low down moves more icons, so it is likelier to set off another.
  const stir = cells.length && 0.15 * cells.length + cells.at(-1)! / 30;
  return {
    swap,
    reason: amount ? reason : 'prepare',
    amount,
    worth: fate(after) - fate(fight) + stir + sum(gains.map(([, gained, weight]) => gained * weight)),
  };
}

function bestOf(plans: (Plan & { worth: number })[]): Plan & { worth: number } {
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
}

/** The swap that does most for the coming battle; with no match to make, the one that prepares the best. */
export function bestPlan(fight: Fight): Plan {
  const best = bestOf(SWAPS.map((swap) => weigh(fight, swap)));
  if (best.worth) return best;
  const thenWorth = (first: Swap): number =>
    bestOf(SWAPS.map((swap) => weigh({ ...fight, grid: swapped(fight.grid, first) }, swap))).worth;
  return bestOf(SWAPS.map((swap) => ({ ...best, swap, worth: thenWorth(swap) })));
}
