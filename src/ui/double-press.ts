// Slower than a child's double-tap, quicker than handing the turn over.
const DOUBLE_PRESS_MS = 400;

/** Tells the second half of a double-click or double-tap, which must not play the opponent's turn too. */
export class DoublePress {
  private last = { place: NaN, time: 0 };

  repeats({ detail, timeStamp: time }: MouseEvent, place: number): boolean {
    if (place === this.last.place && (detail > 1 || time - this.last.time < DOUBLE_PRESS_MS)) return true;
    this.last = { place, time };
    return false;
  }
}
