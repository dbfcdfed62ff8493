import { cellUnder } from '../../ui/cell-under';
import { DoublePress } from '../../ui/double-press';
import { CELLS, columnOf, COLUMNS } from './model/board';

/** Turns pointer and key events on the board into a cursor and column presses. */
export class BoardInput {
  /** The cell that holds the board's one tab stop. Its column has the waiting coin. */
  cursor = CELLS - 4;
  private readonly presses = new DoublePress();

  constructor(
    private readonly onPress: (column: number) => void,
    private readonly onCursor: (moveFocus: boolean) => void,
  ) {}

  readonly point = (event: Event): void => {
    const cell = cellUnder(event);
    if (cell >= 0 && columnOf(cell) !== columnOf(this.cursor)) this.moveCursor(cell, false);
  };

  readonly focus = (event: Event): void => {
    const cell = cellUnder(event);
    if (cell >= 0 && cell !== this.cursor) this.moveCursor(cell, false);
  };

  // Listening for clicks, not for presses, leaves a swipe to the browser, which scrolls.
  readonly click = (event: MouseEvent): void => {
    const cell = cellUnder(event);
    if (cell < 0) return;
    const column = columnOf(cell);
    if (this.presses.repeats(event, column)) return;
    this.focus(event);
    this.onPress(column);
  };

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const cell = this.cursor;
    const rowStart = cell - (cell % COLUMNS);
    // By position too: on French and Arabic keyboards the number row types other characters.
    const digit = Number(/^[1-7]$/.test(key) ? key : !event.shiftKey && /^Digit([1-7])$/.exec(event.code)?.[1]);
    const plays = digit > 0 || key === 'Enter' || key === ' ';
    const targets: Record<string, number | undefined> = {
      ArrowLeft: Math.max(cell - 1, rowStart),
      ArrowRight: Math.min(cell + 1, rowStart + COLUMNS - 1),
      ArrowUp: cell < COLUMNS ? cell : cell - COLUMNS,
      ArrowDown: cell + COLUMNS < CELLS ? cell + COLUMNS : cell,
      Home: rowStart,
      End: rowStart + COLUMNS - 1,
    };
    const target = digit ? rowStart + digit - 1 : plays ? cell : targets[key];
    if (target === undefined) return;
    event.preventDefault();
    this.moveCursor(target, true);
    if (plays && !event.repeat) this.onPress(columnOf(target));
  };

  private moveCursor(cell: number, moveFocus: boolean): void {
    this.cursor = cell;
    this.onCursor(moveFocus);
  }
}
