// The `solved` row: the figures solved, how many of those with help, and the figure that has had help.
import { progressOf, type Progress, type Scoring } from '../../../core/goal';
import { seedFrom } from '../../../core/random';
import type { Rows } from '../../../core/rows';

export const SOLVED_ROW = 'solved';

/** The mark of the table on which a puzzle is made. */
export const DRAFT_MARK = 0;

/** One figure of one game, as a number above 0. */
export function figureMark(matchId: string, index: number): number {
  return 1 + (seedFrom(`${matchId} ${index}`) % 1e7);
}

export function hadHelp(rows: Rows, figure: number): boolean {
  return rows[SOLVED_ROW]?.[2] === figure;
}

export function withHelp(rows: Rows, figure: number): Rows {
  const [solved = 0, helped = 0] = rows[SOLVED_ROW] ?? [];
  return { ...rows, [SOLVED_ROW]: [solved, helped, figure] };
}

export function withSolved(rows: Rows, figure: number): Rows {
  const [solved = 0, helped = 0] = rows[SOLVED_ROW] ?? [];
  return { ...rows, [SOLVED_ROW]: [solved + 1, helped + Number(hadHelp(rows, figure))] };
}

/** With `stars`, a figure that had help earns half a mark, and the best figures are the ones that count. */
export function figureProgress(rows: Rows, total: number, scoring: Scoring): Progress {
  const [solved = 0, helped = 0] = rows[SOLVED_ROW] ?? [];
  const progress = progressOf('puzzles', total, solved);
  if (scoring !== 'stars') return progress;
  const unaided = Math.min(solved - helped, total);
  return { ...progress, score: Math.floor((50 * (progress.done + unaided)) / total) };
}
