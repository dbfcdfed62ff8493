export const GOALS = ['finish', 'win', 'puzzles'] as const;
export type Goal = (typeof GOALS)[number];

export const MAX_GOAL_COUNT = 999;

export interface Progress {
  goal: Goal;
  /** At most `total`. The activity is complete when they are equal. */
  done: number;
  total: number;
  /** 0 to 100. */
  score: number;
  /** With `goal="puzzles"` in `<four-strength>`: one entry for each rung of the map. */
  skills?: SkillProgress[];
}

export interface SkillProgress {
  id: string;
  /** Puzzles solved. */
  done: number;
  /** The share of those solved at the first try, 0 to 100. */
  score: number;
}

/** The totals that goals count. */
export const GOAL_TOTALS = ['finished', 'won'];

export function progressOf(goal: Goal, total: number, count: number = 0): Progress {
  return { goal, done: Math.min(count, total), total, score: Math.floor((100 * Math.min(count, total)) / total) };
}
