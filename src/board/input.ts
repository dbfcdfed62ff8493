import { cellAfterKey, cellUnder, focusCell, keepOneTabStop } from '../ui/grid';
import { isPressKey, onKeys } from '../ui/keys';
import type { BoardPress } from './contents';
import { CELLS, columnOf, COLUMNS, rowOf } from './geometry';

/** Where the tab stop and the waiting coin begin: the bottom of the middle column. */
export const FIRST_CELL = CELLS - 4;

/** By position too: on French and Arabic keyboards the number row types other characters. */
function columnOfKey({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  const digit = /^[1-7]$/.exec(key)?.[0] ?? (shiftKey ? undefined : /^Digit([1-7])$/.exec(code)?.[1]);
  return digit ? Number(digit) : undefined;
}

/** Turns clicks and keys on the board into presses. The waiting coin follows the pointer as `:hover` would, with no intent. */
export function wireBoard(table: HTMLElement, digitsIn: HTMLElement, send: (press: BoardPress) => void): void {
  const grid = table.querySelector<HTMLElement>('[part=board]')!;
  const pointer = table.querySelector<HTMLElement>('.pointer')!;
  let pointed = columnOf(FIRST_CELL);
  const press = (cell: number): void => send({ cell, column: columnOf(cell), row: rowOf(cell) });

  const point = (event: Event): void => {
    const cell = cellUnder(event);
    if (cell < 0 || columnOf(cell) === pointed) return;
    pointed = columnOf(cell);
    pointer.style.transform = `translateX(${(pointed - columnOf(FIRST_CELL)) * 100}%)`;
  };
  table.addEventListener('pointermove', point);
  table.addEventListener('focusin', point);
  keepOneTabStop(grid);

  // Listening for clicks, not for presses, leaves a swipe to the browser, which scrolls.
  table.addEventListener('click', (event) => {
    point(event);
    if (event.detail) pointer.classList.remove('keyed');
    if (cellUnder(event) >= 0) press(cellUnder(event));
  });

  const goTo = (cell: number): void => {
    pointer.classList.add('keyed');
    focusCell(grid, cell);
  };

  // The digits work wherever the focus is in the game, such as on Hint. It then comes back to the board.
  onKeys(digitsIn, (event) => {
    const column = columnOfKey(event);
    if (!column) return false;
    const from = cellUnder(event) < 0 ? FIRST_CELL : cellUnder(event);
    const cell = from - columnOf(from) + column;
    goTo(cell);
    if (!event.repeat) send({ cell, column });
    return true;
  });

  onKeys(grid, (event) => {
    const cell = cellUnder(event) - columnOf(cellUnder(event)) + pointed;
    const target = isPressKey(event) ? cell : cellAfterKey(event.key, cell, COLUMNS, CELLS);
    if (target === undefined) return false;
    goTo(target);
    if (isPressKey(event) && !event.repeat) press(target);
    return true;
  });
}
