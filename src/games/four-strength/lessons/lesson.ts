import type { Rules } from '../model/board';
import { SKILLS } from '../model/skills';
import type { Claim } from './claims';

export const LESSON_IDS = ['rules', ...SKILLS] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** In every lesson the child is Player 1. */
export const CHILD = 1;
export const RIVAL = 2;

/** Boards are written as their moves, and must mean the same under both sets of rules. */
export interface Lesson {
  /** The coach plays each board, and says and draws its claim. */
  watch: { moves: string; claim: Claim; only?: Rules }[];
  /** The child taps every place that would win for this player. */
  point: { moves: string; player: typeof CHILD | typeof RIVAL }[];
  /** Puzzles with the reason drawn, and then without. */
  marked: string[];
  alone: string[];
}

export type Stage = keyof Lesson;
