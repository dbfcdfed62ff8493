/** One piece of background work at a time, named by the state that it was started for. */
export class Pending {
  private key: unknown;
  private cancels: (() => void)[] = [];

  /** Drops the work in hand unless it is for this key. True if work for this key should start now. */
  claim(key: unknown): boolean {
    if (key === this.key) return false;
    for (const cancel of this.cancels.splice(0)) cancel();
    this.key = key;
    return !!key;
  }

  add(cancel: () => void): void {
    this.cancels.push(cancel);
  }

  after(ms: number, then: () => void): void {
    const timer = setTimeout(then, ms);
    this.add(() => clearTimeout(timer));
  }
}
