export const GOALS = ['finish', 'win', 'puzzles', 'lessons'] as const;
export type Goal = (typeof GOALS)[number];

export const SCORINGS = ['first-try', 'stars'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const MAX_GOAL_COUNT = 999;

export interface Progress {
  /** The check and the unit are goals of their own. */
  goal: Goal | 'check' | 'unit';
  /** At most `total`. The activity is complete when they are equal. */
  done: number;
  total: number;
  /** 0 to 100. */
  score: number;
  /** In `<four-strength>`: one entry for each rung of the map with `goal="puzzles"`, or for each lesson with `goal="lessons"`, or for each week and check of the unit. */
  skills?: SkillProgress[];
}

export interface SkillProgress {
  id: string;
  /** Puzzles solved. */
  done: number;
  /** This skill's share of the goal. It is 0 when the goal has too few puzzles to include the skill. */
  total: number;
  /** The marks for those solved, 0 to 100. */
  score: number;
}

/** Is this a total that goals count? Resetting the scoreboard leaves those alone. */
export function isGoalTotal(name: string): boolean {
  return /^(finished|won)(Vs\w+)?$/.test(name);
}

export function progressOf(goal: Goal, total: number, count: number = 0): Progress {
  return { goal, done: Math.min(count, total), total, score: Math.floor((100 * Math.min(count, total)) / total) };
}
