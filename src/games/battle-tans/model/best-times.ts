import type { Rows } from '../../../core/rows';
import { isShipped } from './figures';

export const KEPT_TIMES = 10;
/** Times are in tenths of a second. One over this is nobody's best. */
const LONGEST = 99_999;

export const FAST_FIVE_ROW = 'fastFive';

/** The row of times that a game belongs in. Puzzles from codes have none, since there is no end to them. */
export function timesRow(puzzles: string[]): string | undefined {
  return puzzles.length > 1 ? FAST_FIVE_ROW : isShipped(puzzles[0]) ? puzzles[0] : undefined;
}

export function withTime(rows: Rows, row: string, ms: number): Rows {
  const times = [...(rows[row] ?? []), Math.min(LONGEST, Math.round(ms / 100))];
  return { ...rows, [row]: times.sort((a, b) => a - b).slice(0, KEPT_TIMES) };
}

export function formatTime(ms: number, tenths?: boolean): string {
  const seconds = tenths ? Math.round(ms / 100) / 10 : Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(tenths ? 1 : 0).padStart(tenths ? 4 : 2, '0')}`;
}
