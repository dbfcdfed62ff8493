import type { Clock } from './pacer';

/** After this long the pupil may have gone on elsewhere. */
const AWAY_MS = 5 * 60_000;
const LOOK_MS = 1000;
/** A hidden tab's timers still run once a minute, so a longer gap means that the device has slept. */
const SLEEP_MS = 70_000;

/** Tells, once, when a page that has read the pupil's record can no longer be sure of it. */
export class Freshness {
  private touchedAt: number;
  private lookedAt: number;
  private cancelLook?: () => void;

  /** `overdue`: the page has slept through that moment, so even what it owes could overwrite newer work. */
  constructor(
    private readonly clock: Clock,
    private readonly onStale: (overdue: boolean) => void,
  ) {
    this.touchedAt = this.lookedAt = clock.now();
    this.lookLater();
  }

  /** The pupil is here. That is of no help if she has been away. */
  touch(): void {
    this.look();
    this.touchedAt = this.clock.now();
  }

  /** To be called before anything is written: after a sleep, the timer may not be the first to run. */
  look(): void {
    if (!this.cancelLook) return;
    const now = this.clock.now();
    const slept = Math.abs(now - this.lookedAt) > SLEEP_MS;
    const away = now - this.touchedAt >= AWAY_MS;
    this.lookedAt = now;
    if (!slept && !away) return;
    this.stop();
    this.onStale(slept && away);
  }

  stop(): void {
    this.cancelLook?.();
    this.cancelLook = undefined;
  }

  private lookLater(): void {
    this.cancelLook = this.clock.after(LOOK_MS, () => {
      this.lookLater();
      this.look();
    });
  }
}
