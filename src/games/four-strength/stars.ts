import type { Rows } from '../../core/rows';
import { isResultRow } from './coach/ladder';
import { starsIn } from './coach/record';
import { dailyStars } from './daily/day';

export function allStars(rows: Rows): number {
  return starsIn(rows, Object.keys(rows).filter(isResultRow)) + dailyStars(rows);
}
