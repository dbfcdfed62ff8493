// The 42 places that can be pressed, which lie over the picture of the board.
import { ALL_COLUMNS, CELLS, COLUMNS, ROWS } from '../../src/games/four-strength/model/board';
import { cellAfterKey, cellUnder, focusCell, keepOneTabStop } from '../../src/ui/grid';
import { create } from '../shared/page';

/** A whiteboard's pen often reports one touch twice. */
const SAME_PLACE_MS = 400;

function withRole(role: string, ...children: HTMLElement[]): HTMLElement {
  const element = create('div', {}, ...children);
  element.setAttribute('role', role);
  return element;
}

/** Fills the grid, and gives its cells from the top left. */
export function wireGrid(grid: HTMLElement, press: (cell: number) => void): HTMLElement[] {
  const cells = Array.from({ length: CELLS }, (_, cell) => {
    const element = Object.assign(withRole('gridcell'), { tabIndex: cell === CELLS - 4 ? 0 : -1 });
    element.dataset.cell = String(cell);
    return element;
  });
  grid.append(
    ...Array.from({ length: ROWS }, (_, row) => withRole('row', ...cells.slice(row * COLUMNS, (row + 1) * COLUMNS))),
  );
  keepOneTabStop(grid);

  let last = { cell: -1, timeStamp: 0 };
  grid.addEventListener('click', (event) => {
    const now = { cell: cellUnder(event), timeStamp: event.timeStamp };
    if (now.cell < 0 || (now.cell === last.cell && now.timeStamp - last.timeStamp < SAME_PLACE_MS)) return;
    last = now;
    press(now.cell);
  });
  grid.addEventListener('keydown', (event) => {
    const { key, ctrlKey, altKey, metaKey, repeat } = event;
    const cell = cellUnder(event);
    const column = ALL_COLUMNS.find((number) => String(number) === key);
    const pressed = column ? cell - (cell % COLUMNS) + column - 1 : key === 'Enter' || key === ' ' ? cell : undefined;
    const target = pressed ?? cellAfterKey(key, cell, COLUMNS, CELLS);
    if (target === undefined || ctrlKey || altKey || metaKey) return;
    event.preventDefault();
    focusCell(grid, target);
    if (pressed !== undefined && !repeat) press(pressed);
  });
  return cells;
}
