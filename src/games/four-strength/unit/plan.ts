// The unit, as data over the activities that exist. Saves know a week by its place here.
import type { Level } from '../model/game';
import type { Skill } from '../model/skills';

export interface Week {
  /** Its lesson, and its puzzles. */
  skill: Skill;
  /** The skills of the puzzles that follow, unnamed. */
  mixed: Skill[];
  /** The animal that it ends with. A quick child meets the next one. */
  level: Level;
}

export const WEEKS: Week[] = [
  { skill: 'win', mixed: ['win', 'win', 'win'], level: 1 },
  { skill: 'block', mixed: ['win', 'block', 'win'], level: 1 },
  { skill: 'avoid-gift', mixed: ['win', 'block', 'avoid-gift'], level: 2 },
  { skill: 'fork', mixed: ['win', 'block', 'fork'], level: 2 },
  { skill: 'stop-fork', mixed: ['block', 'fork', 'stop-fork'], level: 3 },
  { skill: 'win-in-three', mixed: ['fork', 'stop-fork', 'win-in-three'], level: 3 },
];

export const NAMED_PUZZLES = 5;
export const MIXED_PUZZLES = 3;
export const WEEK_PUZZLES = NAMED_PUZZLES + MIXED_PUZZLES;

export const STEPS = ['lesson', 'puzzles', 'mixed', 'game'] as const;
export type Step = (typeof STEPS)[number];

/** The weeks' share of the mark, in per cent. The last check has the rest, and the first has none. */
export const WEEKS_SHARE = 75;
