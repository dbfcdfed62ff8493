import type { Rows } from '../../../core/rows';
import { isShipped } from './figures';

export const KEPT_TIMES = 10;
/** In seconds: 99:59. */
const LONGEST = 5999;

/** Past this many in all, a figure's list stops growing, so that every figure's best fits a SCORM save. */
const MOST_TIMES = 150;

export const FAST_FIVE_ROW = 'fastFive';

/** The row of times that a game belongs in. Puzzles from codes have none, since there is no end to them. */
export function timesRow(puzzles: string[]): string | undefined {
  return puzzles.length > 1 ? FAST_FIVE_ROW : isShipped(puzzles[0]) ? puzzles[0] : undefined;
}

export function isTimesRow(row: string): boolean {
  return row === FAST_FIVE_ROW || isShipped(row);
}

/** A row holds whole seconds, each as the gap to the time before, which is shorter to store. */
export function timesIn(rows: Rows, row: string): number[] {
  let seconds = 0;
  return (rows[row] ?? []).map((gap) => (seconds += gap) * 1000);
}

export function withTime(rows: Rows, row: string, ms: number): Rows {
  const times = [...timesIn(rows, row), ms]
    .map((time) => Math.min(LONGEST, Math.floor(time / 1000)))
    .sort((a, b) => a - b);
  const total = Object.keys(rows)
    .filter(isTimesRow)
    .flatMap((name) => rows[name]).length;
  const kept = total < MOST_TIMES ? KEPT_TIMES : Math.max(1, times.length - 1);
  return { ...rows, [row]: times.slice(0, kept).map((seconds, place) => seconds - (times[place - 1] ?? 0)) };
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
