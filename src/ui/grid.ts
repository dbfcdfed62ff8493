// A grid of cells that is one tab stop. Where that stop is belongs to the DOM, as the focus does, and is in no scene.

/** The `data-cell` that an event happened in. Negative outside every cell, as on a board's border. */
export function cellUnder({ target }: Event): number {
  return Number((target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell ?? -1);
}

export function focusCell(grid: Element, cell: number): void {
  grid.querySelector<HTMLElement>(`[role=gridcell][data-cell="${cell}"]`)?.focus({ preventScroll: true });
}

/** The tab stop follows the focus. */
export function keepOneTabStop(grid: HTMLElement): void {
  grid.addEventListener('focusin', ({ target }) => {
    const stop = grid.querySelector<HTMLElement>('[tabindex="0"]')!;
    if (stop === target) return;
    (target as HTMLElement).tabIndex = 0;
    stop.tabIndex = -1;
  });
}

/** Where an arrow, Home or End leads. At the grid's edge it stays put. Undefined for any other key. */
export function cellAfterKey(key: string, cell: number, columns: number, cells: number): number | undefined {
  const first = cell - (cell % columns);
  const last = first + columns - 1;
  const targets: Record<string, number | undefined> = {
    ArrowLeft: Math.max(cell - 1, first),
    ArrowRight: Math.min(cell + 1, last),
    ArrowUp: cell < columns ? cell : cell - columns,
    ArrowDown: cell + columns < cells ? cell + columns : cell,
    Home: first,
    End: last,
  };
  return targets[key];
}
