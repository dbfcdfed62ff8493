import type { Rows } from '../../../core/rows';
import { isShipped } from './figures';

export const KEPT_TIMES = 10;
/** In seconds: 99:59. */
const LONGEST = 5999;

/** Ten times for every figure would not fit a SCORM 1.2 save. */
export const MOST_TIMES_IN_AN_LMS = 300;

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

/** Past `mostTimes` in all, a list gets faster and no longer grows. A figure's first time is always kept. */
export function withTime(rows: Rows, row: string, ms: number, mostTimes = Infinity): Rows {
  const times = [...timesIn(rows, row), ms]
    .map((time) => Math.min(LONGEST, Math.floor(time / 1000)))
    .sort((a, b) => a - b);
  const total = Object.keys(rows)
    .filter(isTimesRow)
    .flatMap((name) => rows[name]).length;
  const kept = total < mostTimes ? KEPT_TIMES : Math.max(1, times.length - 1);
  return { ...rows, [row]: times.slice(0, kept).map((seconds, place) => seconds - (times[place - 1] ?? 0)) };
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
