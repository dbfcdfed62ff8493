import type { Dialect } from './dialects';
import type { Delivery, Habits } from './habits';

export type Api = Record<string, (...args: string[]) => unknown>;

/** The LMS's run-time API, in either version's words. A call that throws counts as one that failed. */
export class Lms {
  constructor(
    private readonly api: Api,
    readonly dialect: Dialect,
    readonly habits: Habits,
    /** When the LMS's page was asked for. What reached the server later may be missing from its values. */
    readonly requestedAt: number,
  ) {}

  start(): boolean {
    if (this.call('start', '') === 'true') return true;
    // SCORM 1.2 has one code for this and for any other fault, so check that it really answers.
    return this.call('lastError') === this.dialect.alreadyStarted && this.tellsStatus;
  }

  get(name: string): string {
    return this.call('get', name);
  }

  /** A value as a visit meant it to be. */
  getMeant(name: string): string {
    const text = this.get(name);
    return this.habits.meant?.(name, text) ?? text;
  }

  /** Empty if the LMS does not tell this pupil from others. */
  get learner(): string {
    const id = this.get(this.dialect.learner);
    return id === this.habits.guest ? '' : id;
  }

  /** Some players answer "" to every read of the status. */
  get tellsStatus(): boolean {
    return this.get(this.dialect.status) !== '';
  }

  get status(): string {
    const status = this.get(this.dialect.status);
    return status && status !== 'unknown' ? status : 'not attempted';
  }

  /** Undefined if the LMS does not say. */
  count(list: 'objectives' | 'interactions'): number | undefined {
    const count = parseInt(this.get(`cmi.${list}._count`));
    return count >= 0 ? count : undefined;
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

  commit(): Promise<Delivery> {
    return this.habits.deliver(() => this.call('commit', '') === 'true');
  }

  /** For a page that is closing, and so cannot learn the outcome. */
  commitUnchecked(): void {
    this.call('commit', '');
  }

  finish(): boolean {
    return this.call('finish', '') === 'true';
  }

  private call(method: keyof Dialect['methods'], ...args: string[]): string {
    try {
      return String(this.api[this.dialect.methods[method]](...args) ?? '');
    } catch {
      return '';
    }
  }
}
