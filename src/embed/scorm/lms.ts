import type { Dialect } from './dialects';

export type Api = Record<string, (...args: string[]) => unknown>;

/** Runs a commit, and finds out whether its data arrived. */
export type DeliveryCheck = (commit: () => boolean) => Promise<boolean>;

/** The LMS's run-time API, in either version's words. A call that throws counts as one that failed. */
export class Lms {
  constructor(
    private readonly api: Api,
    readonly dialect: Dialect,
    private readonly checkDelivery: DeliveryCheck,
    /** When the LMS's page was asked for. What reached the server later may be missing from its values. */
    readonly requestedAt: number,
  ) {}

  start(): boolean {
    if (this.call('start', '') === 'true') return true;
    // SCORM 1.2 has one code for this and for any other fault, so check that it really answers.
    return this.call('lastError') === this.dialect.alreadyStarted && this.get(this.dialect.status) !== '';
  }

  get(name: string): string {
    return this.call('get', name);
  }

  get status(): string {
    const status = this.get(this.dialect.status);
    return status && status !== 'unknown' ? status : 'not attempted';
  }

  count(list: 'objectives' | 'interactions'): number {
    return Number(this.get(`cmi.${list}._count`)) || 0;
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

  /** True only if the data is known to have arrived. */
  commit(): Promise<boolean> {
    return this.checkDelivery(() => this.call('commit', '') === 'true');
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
