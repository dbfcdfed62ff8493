import { keepGestures } from '../../../ui/gestures';
import { cellAfterKey, cellUnder, focusCell, keepOneTabStop } from '../../../ui/grid';
import { isPressKey, onKeys } from '../../../ui/keys';
import { areNeighbours, CELLS, COLUMNS } from '../model/grid';
import type { Intent } from '../types';

/** Of a cell's width. */
const DRAG_DISTANCE = 0.35;

/** Turns a drag, two taps, or keys into a swap. */
export function wireGrid(grid: HTMLElement, send: (intent: Intent) => void): void {
  let drag: { cell: number; start: PointerEvent } | undefined;
  let dragged = false;
  keepOneTabStop(grid);
  keepGestures(grid, () => !grid.classList.contains('over'));

  grid.addEventListener('pointerdown', (start) => {
    dragged = false;
    if (!start.button) drag = { cell: cellUnder(start), start };
  });
  grid.addEventListener('pointermove', (event) => {
    if (drag?.start.pointerId !== event.pointerId || !event.buttons) return;
    const [right, down] = [event.x - drag.start.x, event.y - drag.start.y];
    if (Math.hypot(right, down) < (grid.getBoundingClientRect().width / COLUMNS) * DRAG_DISTANCE) return;
    const from = drag.cell;
    const to = from + (Math.abs(right) > Math.abs(down) ? Math.sign(right) : Math.sign(down) * COLUMNS);
    drag = undefined;
    dragged = true;
    if (areNeighbours(from, to)) send({ type: 'move', move: [from, to] });
  });
  grid.addEventListener('click', (event) => {
    // A short drag ends in a click too. Assistive technology sends a click alone, with no count.
    if (!(dragged && event.detail) && cellUnder(event) >= 0) send({ type: 'pick', cell: cellUnder(event) });
  });

  onKeys(grid, (event) => {
    const cell = cellUnder(event);
    const selected = grid.querySelector('[aria-selected=true]');
    if (isPressKey(event)) {
      if (!event.repeat) send({ type: 'pick', cell });
      return true;
    }
    const to = event.key === 'Escape' && selected ? cell : cellAfterKey(event.key, cell, COLUMNS, CELLS);
    if (to === undefined) return false;
    focusCell(grid, to);
    if (selected === event.target && event.key.startsWith('Arrow')) {
      if (to !== cell) send({ type: 'move', move: [cell, to] });
    } else if (selected) {
      send({ type: 'let-go', fleeting: true });
    }
    return true;
  });
}
