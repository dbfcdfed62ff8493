import type { Classroom } from './classroom';
import type { Store } from './storage/store';

const RETRY_MS = 1000;
/** A class that nobody plays in is saved this often, which finds out if the store has lost it. */
const CHECK_MS = 3000;

/** Saves a class's changes, and holds back what it says until they are saved: a move that was acknowledged is never lost. */
export class Keeper {
  private held: (() => void)[] = [];
  private saving = false;
  private stopped = false;
  /** The store lacks part of the class. */
  private owesWhole = true;
  private savedAt = -Infinity;

  constructor(
    private readonly classroom: Classroom,
    private readonly store: Store,
    private readonly onTaken: () => void,
  ) {}

  hold(delivery: () => void): void {
    this.held.push(delivery);
  }

  /** Nothing more is saved or said. */
  stop(): void {
    this.stopped = true;
  }

  /** If the store fails, the lesson goes on from memory, and the whole class is saved once it is back. */
  async flush(): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    try {
      do await this.saveAndDeliver();
      while (this.held.length && !this.stopped);
    } finally {
      this.saving = false;
    }
  }

  private async saveAndDeliver(): Promise<void> {
    const { classroom, held } = this;
    if (this.stopped) return;
    this.held = [];
    const rested = performance.now() - this.savedAt;
    const whole = this.owesWhole && rested >= RETRY_MS;
    const records = classroom.takeChanges(whole);
    if (whole || (!this.owesWhole && (records.size || rested >= CHECK_MS))) {
      const outcome = await this.store.save(classroom.state, records, whole);
      if (outcome === 'taken') return this.onTaken();
      this.owesWhole = outcome === 'incomplete';
      this.savedAt = performance.now();
    }
    for (const deliver of held) deliver();
  }
}
