import type { Rate } from '../protocol/limits';

/** A token bucket. */
export class Bucket {
  private tokens: number;
  private filledAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.tokens = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    this.tokens = Math.min(this.rate.burst, this.tokens + ((now - this.filledAt) / 1000) * this.rate.perSecond);
    this.filledAt = now;
    return this.tokens;
  }

  take(): boolean {
    if (this.left < 1) return false;
    this.tokens--;
    return true;
  }

  giveBack(): void {
    this.tokens++;
  }
}

/** A bucket for each of some objects, for as long as the object lasts. */
export class BucketsOf<Owner extends object> {
  private readonly buckets = new WeakMap<Owner, Bucket>();

  constructor(private readonly rate: Rate) {}

  of(owner: Owner): Bucket {
    if (!this.buckets.has(owner)) this.buckets.set(owner, new Bucket(this.rate));
    return this.buckets.get(owner)!;
  }
}
