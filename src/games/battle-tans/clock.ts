/** The time played since the game was last saved. It stands still while the page is hidden. */
export class Clock {
  private since?: number;
  private banked = 0;
  private ticker?: number;

  constructor(private readonly onTick: () => void) {}

  get unsaved(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  run(running: boolean): void {
    if (running === (this.since !== undefined)) return;
    this.banked = this.unsaved;
    this.since = running ? performance.now() : undefined;
    clearInterval(this.ticker);
    if (running) this.ticker = setInterval(this.onTick, 500);
  }

  reset(): void {
    this.banked = 0;
    this.since &&= performance.now();
  }
}
