// The teacher's key to her class outlasts a reload, a closed tab and an outage. Without storage, the tab's history has it.
import { isObject, parseJson } from '../../core/json';
import { attempt } from '../../platform/attempt';
import { LIMITS } from '../protocol/limits';
import type { ClassKey } from './desk';

const STORAGE_KEY = 'fs-class';

function storedKey(): ClassKey | undefined {
  const stored = parseJson(attempt(() => localStorage.getItem(STORAGE_KEY)) ?? '');
  if (isObject(stored) && stored.format === 1 && Number(stored.until) > Date.now())
    return stored as unknown as ClassKey;
  attempt(() => localStorage.removeItem(STORAGE_KEY));
  return undefined;
}

export function newKey(code: string, secret: string): ClassKey {
  return { code, secret, names: {}, until: Date.now() + LIMITS.classMs };
}

export function privateLink({ code, secret }: ClassKey): string {
  return `${location.origin}${location.pathname}#${code}.${secret}`;
}

/** A private link comes first, then this tab's class, then the last one that this browser had. */
export function findKey(): ClassKey | undefined {
  const state = history.state as ClassKey | string[] | null;
  const own = Array.isArray(state) ? newKey(state[0], state[1]) : (state ?? undefined);
  const [code, secret] = location.hash.slice(1).split('.');
  const known = [own, storedKey()].filter((key) => key?.secret);
  return secret ? (known.find((key) => key!.code === code) ?? newKey(code, secret)) : known[0];
}

/** The secret stays out of the address bar, which is often on the whiteboard. */
export function keepKey(key: ClassKey): void {
  history.replaceState(key, '', location.pathname);
  attempt(() => localStorage.setItem(STORAGE_KEY, JSON.stringify({ format: 1, ...key })));
}

export function forgetKey({ code }: ClassKey): void {
  history.replaceState(null, '', location.pathname);
  if (storedKey()?.code === code) localStorage.removeItem(STORAGE_KEY);
}
