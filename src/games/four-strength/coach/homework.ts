// Which puzzles a goal asks for, and the marks for them.
import { progressOf, type Progress, type Scoring } from '../../../core/goal';
import type { Rows } from '../../../core/rows';
import type { ListedPuzzle } from './ladder';
import type { PuzzleList } from './puzzle-list';
import { isDone, resultOf, rungsOf, SOLVED_AT_FIRST_TRY, starsFor } from './record';

export interface Homework {
  /** The teacher's own positions, then an even share of each skill, from the easiest up. */
  dealt: ListedPuzzle[];
  /** The dealt puzzles, then the rest of the list. */
  all: ListedPuzzle[];
  /** Those that count toward the goal: the dealt ones, or any if the host chose none. */
  counted: ListedPuzzle[];
}

/** The teacher's own positions are all dealt, however small the count. */
export function homeworkOf({ puzzles, chosen }: PuzzleList, count: number): Homework {
  const own = puzzles.filter(({ rung }) => rung === 'own');
  const skills = rungsOf(puzzles).filter(([rung]) => rung !== 'own');
  const left = Math.max(0, count - own.length);
  const shares = skills.flatMap(([, some], step) => some.slice(0, Math.ceil((left - step) / skills.length)));
  const dealt = [...own, ...shares];
  const all = [...dealt, ...puzzles.filter((puzzle) => !dealt.includes(puzzle))];
  return { dealt, all, counted: chosen ? dealt : all };
}

export function allSolved(rows: Rows, puzzles: ListedPuzzle[]): boolean {
  return puzzles.every((puzzle) => isDone(resultOf(rows, puzzle)));
}

/** Puzzles that would not count stay hidden until the homework is done. */
export function puzzlesOnOffer(rows: Rows, { all, counted }: Homework): ListedPuzzle[] {
  return allSolved(rows, counted) ? all : counted;
}

/** The marks are out of `least` puzzles, or out of all those solved once that is more. */
function marksFor(
  rows: Rows,
  puzzles: ListedPuzzle[],
  least: number,
  scoring: Scoring,
): { done: number; score: number } {
  const results = puzzles.map((puzzle) => resultOf(rows, puzzle));
  const done = results.filter(isDone).length;
  const firstTries = results.filter((result) => result === SOLVED_AT_FIRST_TRY).length;
  const marks = scoring === 'stars' ? starsFor(rows, puzzles) / 2 : firstTries;
  return { done, score: Math.floor((100 * marks) / Math.max(done, least)) };
}

export function puzzleProgress(rows: Rows, { dealt, all, counted }: Homework, scoring: Scoring): Progress {
  const { done, score } = marksFor(rows, counted, dealt.length, scoring);
  const skills = rungsOf(all).map(([id]) => {
    const ofSkill = ({ rung }: ListedPuzzle): boolean => rung === id;
    return { id, total: dealt.filter(ofSkill).length, ...marksFor(rows, counted.filter(ofSkill), 1, scoring) };
  });
  return { ...progressOf('puzzles', dealt.length, done), score, skills };
}
