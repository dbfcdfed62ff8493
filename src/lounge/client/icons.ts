/** One stroked path each, on a grid of 24 by 24. */
export const ICONS = {
  exit: 'M10 3H4v18h6m0-9h11m-5-5 5 5-5 5',
  flag: 'M5 22V3h14l-3 5 3 5H5',
  again: 'M20 14a8 8 0 1 1-1-6m1-5v6h-6',
  say: 'M3 4h18v12H11l-5 5v-5H3z',
  blackout: 'M11 3a9 9 0 1 0 10 10A7 7 0 0 1 11 3',
  bang: 'm12 2 2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z',
  wind: 'M2 8h11a3 3 0 1 0-3-3M2 12h17a3 3 0 1 0-3-3M2 16h12a3 3 0 1 1-3 3',
  steal: 'M4 4h5M4 4v5m0 4v7h7m4 0h5L9 9',
  wander: 'M3 20c9 0 1-8 9-8s0-8 9-8m-4-2 4 2-3 4',
  shrink: 'm3 3 7 7m0-5v5H5m16 11-7-7m0 5v-5h5',
  reversal: 'M3 8h18l-4-4m4 12H3l4 4',
};
