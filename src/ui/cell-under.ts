/** The `data-cell` that an event happened in. Negative outside every cell, as on a board's border. */
export function cellUnder({ target }: Event): number {
  return Number((target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell ?? -1);
}
