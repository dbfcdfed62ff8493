import { attempt } from '../../platform/attempt';
import { DIALECTS, type Dialect } from './dialects';
import { plainHabits } from './habits';
import { Lms, type Api } from './lms';
import { moodleHabits } from './moodle';

/** Some players make their API only once their own page is ready, which can be after the frame. */
const SEARCH_MS = 8000;
const LOOK_MS = 50;

/** This window and its parents, then their openers with their parents. One of another origin throws on most reads. */
function candidateWindows(): Set<Window> {
  const found = new Set<Window>();
  const addChain = (start?: Window | null): void => {
    for (let at = start; at && !found.has(at); at = attempt(() => at!.parent)) found.add(at);
  };
  addChain(window);
  for (const at of found) addChain(attempt(() => at.opener as Window | null));
  return found;
}

/** The LMS whose API this window holds, if it holds one. */
export function lmsIn(player: Window, dialect: Dialect): Lms | undefined {
  const api = (player as unknown as Record<string, Api | undefined>)[dialect.api];
  if (typeof api?.[dialect.methods.start] !== 'function') return undefined;
  const habits = moodleHabits(player, dialect.version) ?? plainHabits(player);
  return new Lms(api, dialect, habits, Date.now() - player.performance.now());
}

/** Prefers the package's own version, but takes the other if that is all the LMS offers. */
function lookForLms(version: string): Lms | undefined {
  for (const dialect of version.includes('2004') ? [...DIALECTS].reverse() : DIALECTS) {
    for (const player of candidateWindows()) {
      const lms = attempt(() => lmsIn(player, dialect));
      if (lms) return lms;
    }
  }
  return undefined;
}

export async function findLms(version: string): Promise<Lms | undefined> {
  // A page that stands alone has nothing to wait for.
  const giveUpAt = performance.now() + (candidateWindows().size > 1 ? SEARCH_MS : 0);
  for (;;) {
    const lms = lookForLms(version);
    if (lms || performance.now() >= giveUpAt) return lms;
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}
