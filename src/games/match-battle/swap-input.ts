import { cellUnder } from '../../ui/cell-under';
import { DoublePress } from '../../ui/double-press';
import { areNeighbours, CELLS, COLUMNS } from './model/grid';

interface Listener {
  swap(from: number, to: number): void;
  /** The selection or the cursor changed. */
  changed(moveFocus: boolean): void;
}

/** Of a cell's width. */
const DRAG_DISTANCE = 0.35;

/** Turns a drag, two taps, or keys into a swap. */
export class SwapInput {
  /** The cell that holds the grid's one tab stop. */
  cursor = 0;
  selected?: number;
  private drag?: { cell: number; x: number; y: number; pointer: number };
  /** The pointer events have dealt with this press, so its click must not. */
  private handled = false;
  private readonly presses = new DoublePress();

  constructor(private readonly listener: Listener) {}

  readonly down = (event: PointerEvent): void => {
    this.handled = false;
    if (!event.button)
      this.drag = { cell: cellUnder(event), x: event.clientX, y: event.clientY, pointer: event.pointerId };
  };

  readonly move = (event: PointerEvent): void => {
    const { drag } = this;
    if (drag?.pointer !== event.pointerId || !event.buttons) return;
    const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const width = (event.currentTarget as Element).getBoundingClientRect().width / COLUMNS;
    if (Math.hypot(right, down) < width * DRAG_DISTANCE) return;
    const to = drag.cell + (Math.abs(right) > Math.abs(down) ? Math.sign(right) : Math.sign(down) * COLUMNS);
    this.drag = undefined;
    this.handled = true;
    if (areNeighbours(drag.cell, to)) this.swap(drag.cell, to, false);
  };

  // A browser may drop the click of a tap that follows a quick drag.
  readonly up = (event: PointerEvent): void => {
    const { drag } = this;
    if (drag?.pointer !== event.pointerId) return;
    this.drag = undefined;
    this.handled = true;
    if (drag.cell >= 0 && !this.presses.repeats(event, drag.cell)) this.choose(drag.cell);
  };

  /** Moving the tab stop makes the browser lay out the page, which is cheapest before anything else has changed. */
  readonly focus = (event: Event): void => {
    const cell = cellUnder(event);
    if (cell < 0 || cell === this.cursor) return;
    this.cursor = cell;
    this.listener.changed(false);
  };

  /** For assistive technology, which may send a click alone. */
  readonly click = (event: MouseEvent): void => {
    if (!this.handled && cellUnder(event) >= 0) this.choose(cellUnder(event));
    this.handled = false;
  };

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { cursor, selected } = this;
    const column = cursor % COLUMNS;
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -COLUMNS,
      ArrowDown: COLUMNS,
      Home: -column,
      End: COLUMNS - 1 - column,
    };
    const to = cursor + (steps[key] ?? NaN);

    if (key === 'Enter' || key === ' ' || (key === 'Escape' && selected !== undefined)) {
      if (!event.repeat) this.choose(cursor);
    } else if (isNaN(to)) {
      return;
    } else if (selected === cursor && key.startsWith('Arrow')) {
      if (areNeighbours(cursor, to)) this.swap(cursor, to, true);
    } else if (areNeighbours(cursor, to) || !key.startsWith('Arrow')) {
      this.cursor = Math.min(to, CELLS - 1);
      this.selected = undefined;
      this.listener.changed(true);
    }
    event.preventDefault();
  };

  private choose(cell: number): void {
    const { selected } = this;
    if (selected !== undefined && areNeighbours(selected, cell)) return this.swap(selected, cell, false);
    this.cursor = cell;
    this.selected = cell === selected ? undefined : cell;
    this.listener.changed(false);
  }

  private swap(from: number, to: number, moveFocus: boolean): void {
    this.cursor = to;
    this.selected = undefined;
    this.listener.changed(moveFocus);
    this.listener.swap(from, to);
  }
}
