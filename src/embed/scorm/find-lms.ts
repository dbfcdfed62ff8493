import { checkDelivery } from './delivery';
import { DIALECTS } from './dialects';
import { Lms, type Api } from './lms';

/** A window of another origin throws on most reads. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** This window and its parents, then their openers with their parents. */
function candidateWindows(): Set<Window> {
  const found = new Set<Window>();
  const addChain = (start?: Window | null): void => {
    for (let at = start; at && !found.has(at); at = attempt(() => at!.parent)) found.add(at);
  };
  addChain(window);
  for (const at of found) addChain(attempt(() => at.opener as Window | null));
  return found;
}

/** Prefers the package's own version, but takes the other if that is all the LMS offers. */
export function findLms(version: string): Lms | undefined {
  for (const dialect of version.includes('2004') ? [...DIALECTS].reverse() : DIALECTS) {
    for (const at of candidateWindows()) {
      const api = attempt(() => (at as unknown as Record<string, Api | undefined>)[dialect.api]);
      if (api && attempt(() => typeof api[dialect.methods.start] === 'function'))
        return new Lms(api, dialect, (commit) => checkDelivery(at, commit), Date.now() - at.performance.now());
    }
  }
  return undefined;
}
