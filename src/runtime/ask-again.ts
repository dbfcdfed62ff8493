// On a shared device the next child forgets to change the picture, so a pause brings the question back.
import type { AppTypes, Snapshot, Task } from './app';
import { asksWho } from './snapshot';

export const ASK_WHO = { type: 'profile', profile: '' } as const;

const IDLE_MS = 180_000;
/** Long enough for the confetti, and to show a friend. */
const AFTER_GOAL_MS = 30_000;

/** `touchedAt` is the date of the last press. In the lounge she may be waiting for a friend's move. */
export function askAgainTasks<A extends AppTypes>(snapshot: Snapshot<A>, touchedAt: number): Task<A>[] {
  const { options, frame, date, visibleSince } = snapshot;
  if (!options.profiles || asksWho(snapshot) || options.room || frame.page === 'lounge') return [];
  const due = touchedAt + (frame.asksAgain ? AFTER_GOAL_MS : IDLE_MS);
  // Timers stop while a device sleeps, so waking starts this one anew.
  return [{ key: `who ${due} ${visibleSince}`, delay: Math.max(0, due - date), message: () => ASK_WHO }];
}
