import { DIALECTS, type Dialect } from './dialects';

type Api = Record<string, (...args: string[]) => unknown>;

/** The LMS's run-time API, in either version's words. A call that throws counts as one that failed. */
export class Lms {
  constructor(
    private readonly api: Api,
    readonly dialect: Dialect,
  ) {}

  start(): boolean {
    if (this.call('start', '') === 'true') return true;
    // SCORM 1.2 has one code for this and for any other fault, so check that it really answers.
    return this.call('lastError') === this.dialect.alreadyStarted && this.get(this.dialect.status) !== '';
  }

  get(name: string): string {
    return this.call('get', name);
  }

  /** Undefined if the read failed, which must not pass for an empty save. */
  readSuspendData(): string | undefined {
    const data = this.get('cmi.suspend_data');
    // 403 is how SCORM 2004 says "never set".
    return data || ['0', '403'].includes(this.call('lastError')) ? data : undefined;
  }

  set(name: string, value: string): boolean {
    return this.call('set', name, value) === 'true';
  }

  commit(): boolean {
    return this.call('commit', '') === 'true';
  }

  finish(): void {
    this.call('finish', '');
  }

  private call(method: keyof Dialect['methods'], ...args: string[]): string {
    try {
      return String(this.api[this.dialect.methods[method]](...args) ?? '');
    } catch {
      return '';
    }
  }
}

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
      if (api && attempt(() => typeof api[dialect.methods.start] === 'function')) return new Lms(api, dialect);
    }
  }
  return undefined;
}
