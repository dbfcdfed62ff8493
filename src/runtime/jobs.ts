import type { Timers } from './tasks';

export type Job = () => Promise<void>;

interface Employer {
  /** A job may be started again. */
  onFree(): void;
  onFailure(error: unknown): void;
  onEnd(): void;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

/** Runs one job at a time, and rests for longer after each failure in a row. */
export class Jobs {
  running?: Promise<void>;
  failures = 0;
  private rests = 0;

  constructor(
    private readonly timers: Pick<Timers, 'after'>,
    private readonly employer: Employer,
  ) {}

  get free(): boolean {
    return !this.running && !this.rests;
  }

  run(job: Job): void {
    let done: () => void;
    // Set before the job begins, since the host's function may call back.
    this.running = new Promise((resolve) => (done = resolve));
    void job()
      .catch((error) => {
        this.employer.onFailure(error);
        this.timers.after(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS), this.rest());
      })
      .then(() => {
        this.running = undefined;
        done();
        this.employer.onFree();
        this.employer.onEnd();
      });
  }

  /** It is not free until the function that this returns is called. */
  rest(): () => void {
    this.rests++;
    return () => {
      this.rests--;
      this.employer.onFree();
    };
  }
}
