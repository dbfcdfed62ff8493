// Which kind of puzzle comes next.
import type { Rows } from '../../../core/rows';
import { SKILLS, type Skill } from '../model/skills';
import { chanceToSolve, weakestSkill } from './ability';
import type { Order } from './make-puzzle';

/** From the fewest coins at which a skill's puzzles are quick to find and to prove. */
const COINS: Record<Skill, number[]> = {
  win: [7, 13, 19, 25],
  block: [9, 14, 19, 25],
  'avoid-gift': [15, 20, 25],
  fork: [11, 15, 20, 25],
  'stop-fork': [13, 19, 25],
  'win-in-three': [14, 20, 26],
};
const ORDERS: Order[] = SKILLS.flatMap((skill) => COINS[skill].map((coins) => ({ skill, coins })));

const AIM = 0.75;
/** How far from the aim a puzzle may stray, for variety. */
const SPREAD = 0.08;
/** So many first tries are remembered, to make up for a run of hard or easy ones. */
const REMEMBERED = 20;
const WEAK_SKILLS_PLACE = 3;
/** Below this chance, a skill is not weak but still to be learnt. */
const WITHIN_REACH = 0.4;

export function withFirstTry(rows: Rows, right: boolean): Rows {
  return { ...rows, lately: [...(rows.lately ?? []), Number(right)].slice(-REMEMBERED) };
}

function aimOf({ lately = [] }: Rows): number {
  const behind = lately.reduce((sum, right) => sum + AIM - right, 0);
  return AIM + behind / REMEMBERED;
}

/** `place` counts from 1 in the day. The day begins with a warm-up, and returns to a weak skill in its middle. */
export function chooseOrder(rows: Rows, place: number, random: () => number): Order {
  const reachable = ORDERS.filter((order) => chanceToSolve(rows, order) >= WITHIN_REACH).map(({ skill }) => skill);
  const weak = place === WEAK_SKILLS_PLACE ? weakestSkill(rows, [...new Set(reachable)]) : undefined;
  const aim = aimOf(rows) + (place === 1 ? SPREAD : 0);
  const misfits = ORDERS.filter(({ skill }) => !weak || skill === weak).map((order) => ({
    order,
    misfit: Math.abs(chanceToSolve(rows, order) - aim) + 2 * SPREAD * random(),
  }));
  return misfits.sort((a, b) => a.misfit - b.misfit)[0].order;
}
