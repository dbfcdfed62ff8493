// The `earned` row: the most that each homework has earned. The work behind a mark is dealt and scored anew at
// every look, so without this a later deal or scoring could lower it.
import type { Progress } from './goal';
import { seedFrom } from './random';
import type { Rows } from './rows';

/** A homework's number, then `done`, `total` and `score`. The one that last earned something comes first. */
const ENTRY_LENGTH = 4;

/**
 * Saves know a homework by this number. So `terms` hold only what the host asked for, never what was dealt, and a
 * new term may be appended only where the host sets it.
 */
export function homeworkNumber(terms: unknown[]): number {
  return seedFrom(JSON.stringify(terms)) % 1e7;
}

function entriesIn({ earned = [] }: Rows): number[][] {
  return Array.from({ length: Math.floor(earned.length / ENTRY_LENGTH) }, (_, at) =>
    earned.slice(ENTRY_LENGTH * at, ENTRY_LENGTH * (at + 1)),
  );
}

/** What the save holds for this homework. One that was finished stays so, even if it now has more to do. */
function earnedIn(rows: Rows, homework: number, totalNow: number): Pick<Progress, 'done' | 'score'> {
  const entry = entriesIn(rows).find(([number]) => number === homework);
  if (!entry) return { done: 0, score: 0 };
  const [, done, total, score] = entry;
  return { done: done >= total ? totalNow : Math.min(done, totalNow), score: Math.min(score, 100) };
}

export function atLeastEarned(rows: Rows, homework: number, progress: Progress): Progress {
  const { done, score } = earnedIn(rows, homework, progress.total);
  return { ...progress, done: Math.max(done, progress.done), score: Math.max(score, progress.score) };
}

/** The same rows, unless the homework has earned more than they hold. They keep `most` homeworks. */
export function withEarned(rows: Rows, homework: number, progress: Progress, most: number): Rows {
  const before = earnedIn(rows, homework, progress.total);
  const { done, total, score } = atLeastEarned(rows, homework, progress);
  if (done === before.done && score === before.score) return rows;
  const others = entriesIn(rows).filter(([number]) => number !== homework);
  return { ...rows, earned: [[homework, done, total, score], ...others].slice(0, most).flat() };
}
