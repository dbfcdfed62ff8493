import type { Lms } from './lms';

const GATHER_MS = 250;
const RETRY_MS = [500, 1000, 2000, 5000, 15_000];
const FAILURES_SHOWN = 3;

/** Values on their way to the LMS. They stay here until a commit succeeds. */
export class Outbox {
  private readonly waiting = new Map<string, string>();
  private readonly opened = performance.now();
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly lms: Lms,
    private readonly onFailing: (failing: boolean) => void,
  ) {}

  put(name: string, value: string | number): void {
    this.waiting.set(name, String(value));
    this.timer ??= setTimeout(() => this.send(), GATHER_MS);
  }

  send(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.closed) return;
    const { lms } = this;
    lms.set(`${lms.dialect.core}.session_time`, lms.dialect.duration((performance.now() - this.opened) / 1000));
    const accepted = [...this.waiting].filter(([name, value]) => lms.set(name, value));
    if (lms.commit()) for (const [name] of accepted) this.waiting.delete(name);

    // Objectives and the like are optional for an LMS: refusing them is no failure to save.
    const unsaved = [...this.waiting.keys()].some((name) =>
      /suspend_data|(core|cmi)\.(score\.raw|\w+_status|exit)$/.test(name),
    );
    if (unsaved) this.timer = setTimeout(() => this.send(), RETRY_MS[this.failures] ?? RETRY_MS.at(-1));
    this.failures = unsaved ? this.failures + 1 : 0;
    this.onFailing(this.failures >= FAILURES_SHOWN);
  }

  /** Sends once more, and never again. */
  close(): void {
    this.send();
    this.closed = true;
  }
}
