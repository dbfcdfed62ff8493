const LOOK_MS = 100;

export interface Clock {
  now(): number;
  /** Returns a function that cancels it. */
  after(ms: number, then: () => void): () => void;
}

export interface Pace {
  /** The least time to wait. */
  delayMs: number;
  /** How long nothing must have moved. */
  restMs: number;
}

/** Chooses the moment of the next commit. A commit freezes the page until the LMS answers, so it waits for a rest. */
export class Pacer {
  private plan?: { due: number; restMs: number };
  private cancelTimer?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly isMoving: () => boolean,
    private readonly onDue: () => void,
  ) {}

  /** Of two requests, the more urgent counts. */
  request({ delayMs, restMs }: Pace): void {
    const { plan, clock } = this;
    const due = Math.min(clock.now() + delayMs, plan?.due ?? Infinity);
    const rest = Math.min(restMs, plan?.restMs ?? Infinity);
    if (due === plan?.due && rest === plan.restMs) return;
    this.cancel();
    this.plan = { due, restMs: rest };
    this.cancelTimer = clock.after(Math.max(0, due - clock.now()), () => this.awaitRest(rest, 0));
  }

  cancel(): void {
    this.cancelTimer?.();
    this.plan = undefined;
  }

  private awaitRest(restMs: number, restedMs: number): void {
    const moving = this.isMoving();
    if (moving || restedMs < restMs) {
      this.cancelTimer = this.clock.after(LOOK_MS, () => this.awaitRest(restMs, moving ? 0 : restedMs + LOOK_MS));
      return;
    }
    this.plan = undefined;
    this.onDue();
  }
}
