// What the `progress` record holds: a row of counts for each skill, and a row of results for each rung of puzzles.
import { seedFrom } from '../../../core/random';
import type { Rows } from '../../../core/rows';
import type { Skill } from '../model/skills';
import type { ListedPuzzle } from './ladder';

/** Chances taken and seen without help, then with it. */
export function evidenceFor(rows: Rows, skill: Skill): number[] {
  return [0, 1, 2, 3].map((index) => rows[skill]?.[index] ?? 0);
}

export function withChance(rows: Rows, skill: Skill, taken: boolean, helped: boolean): Rows {
  const counts = evidenceFor(rows, skill);
  counts[helped ? 2 : 0] += Number(taken);
  counts[helped ? 3 : 1]++;
  return { ...rows, [skill]: counts };
}

/**
 * A puzzle's result is 0 until it is tried. A stored result is also the mark that was earned, so its worth never
 * changes: a stricter scoring needs a new result for what it gives less for.
 */
export const TRIED = 1;
export const SOLVED = 2;
export const SOLVED_AT_FIRST_TRY = 3;
/** It has had two wrong tries, or a hint has given the column. It can no longer earn a mark. */
export const SPENT = 4;
/** It was solved after that, or its answer was shown. */
export const DONE_WITHOUT_MARK = 5;
/** It has had a hint that did not give the column, and no try. */
export const HINTED = 6;

/** What can befall a puzzle. `told` is a hint that gives the column. */
export type Outcome = 'right' | 'wrong' | 'hint' | 'told' | 'shown';

export function isDone(result: number): boolean {
  return [SOLVED, SOLVED_AT_FIRST_TRY, DONE_WITHOUT_MARK].includes(result);
}

export function nextResult(before: number, outcome: Outcome): number {
  if (isDone(before)) return before;
  switch (outcome) {
    case 'right':
      return !before ? SOLVED_AT_FIRST_TRY : before === SPENT ? DONE_WITHOUT_MARK : SOLVED;
    case 'wrong':
      return before === TRIED || before === SPENT ? SPENT : TRIED;
    case 'hint':
      return before || HINTED;
    case 'told':
      return SPENT;
    case 'shown':
      return DONE_WITHOUT_MARK;
  }
}

export function resultOf(rows: Rows, { row, index }: ListedPuzzle): number {
  return rows[row]?.[index] ?? 0;
}

/** Has any puzzle of this one's rung been tried? */
export function hasTriedRung(rows: Rows, { row }: ListedPuzzle): boolean {
  return !!rows[row]?.some(Boolean);
}

export function withResult(rows: Rows, puzzle: ListedPuzzle, outcome: Outcome): Rows {
  const results = [...(rows[puzzle.row] ?? [])];
  results[puzzle.index] = nextResult(resultOf(rows, puzzle), outcome);
  return { ...rows, [puzzle.row]: Array.from(results, (result) => result ?? 0) };
}

function tagOf(puzzle?: ListedPuzzle): number {
  return seedFrom(puzzle?.id ?? '') % 1000;
}

/** The place of the puzzle last opened. With another puzzle there, this is a new list, which opens at its start. */
export function placeIn(rows: Rows, puzzles: ListedPuzzle[]): number {
  const [place = 0, tag = tagOf(puzzles[place])] = rows.place ?? [];
  return tag === tagOf(puzzles[place]) ? place : 0;
}

export function withPlace(rows: Rows, puzzles: ListedPuzzle[], place: number): Rows {
  return { ...rows, place: [Math.max(0, place), tagOf(puzzles[place])] };
}

/** A star is half a mark. */
const STARS: Record<number, number | undefined> = { [SOLVED]: 1, [SOLVED_AT_FIRST_TRY]: 2 };

export function starsOf(results: number[]): number {
  return results.reduce((stars, result) => stars + (STARS[result] ?? 0), 0);
}

export function starsFor(rows: Rows, puzzles: ListedPuzzle[]): number {
  return starsOf(puzzles.map((puzzle) => resultOf(rows, puzzle)));
}

export function starsIn(rows: Rows, names: string[]): number {
  return starsOf(names.flatMap((name) => rows[name] ?? []));
}

export function rungsOf(puzzles: ListedPuzzle[]): [ListedPuzzle['rung'], ListedPuzzle[]][] {
  return [...new Set(puzzles.map(({ rung }) => rung))].map((name) => [
    name,
    puzzles.filter(({ rung }) => rung === name),
  ]);
}
