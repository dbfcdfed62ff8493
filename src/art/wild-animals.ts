import type { Species } from './animals';
import { both, INK, line, oval, patch, WHITE } from './drawing';

const CHARCOAL = '#4a4f78';

/** Six more on the same head, for the lounge and for "Who is playing?". */
export const WILD_ANIMALS = {
  panda: {
    fur: WHITE,
    ears: both({ d: oval(23, -22, 11), fill: CHARCOAL }),
    marks: [
      ...both(patch('M4-5q3-10 12-7 9 4 10 14-1 9-11 7Q4 6 4-5', CHARCOAL)),
      ...both(patch(oval(12, -2, 6.5), WHITE)),
    ],
  },
  tiger: {
    fur: '#ffb02e',
    ears: [...both({ d: oval(22, -23, 10), fill: '#ffb02e' }), ...both(patch(oval(23, -24, 4.5), INK))],
    marks: [
      patch(oval(0, 14, 14, 10.5), WHITE),
      ...both(patch('M30-9 20-6l11 2m0 3L21 3l10 2M0-25h10L0-20m0 2h8l-8 5', INK)),
    ],
  },
  koala: {
    fur: '#aab4c8',
    ears: [...both({ d: oval(24, -19, 14.5), fill: '#aab4c8' }), ...both(patch(oval(25, -20, 8.5), '#ffd3e2'))],
    marks: [patch(oval(0, 4, 6, 9), INK)],
  },
  otter: {
    fur: '#a9744b',
    ears: both({ d: oval(28, -14, 6), fill: '#a9744b' }),
    marks: [
      patch('M-29 7Q-14 8 0 2 14 8 29 7 24 26 0 26T-29 7', '#fff1d6'),
      patch(oval(0, 7, 6, 4), INK),
      ...both(line('M16 12l20-3M16 16l19 4', INK, 1.6)),
    ],
  },
  zebra: {
    fur: WHITE,
    ears: [
      ...both({ d: 'M14-23q1-18 14-20 5 12-3 27', fill: WHITE }),
      { d: 'M-9-24l2-14 4 4 3-8 3 8 4-4 2 14', fill: CHARCOAL },
    ],
    marks: [
      ...both(patch('M0-27h5L0-9m13-16 6 3-11 8m19 0 3 5-11 1m12 5v6L20 2', INK)),
      patch(oval(0, 15, 16, 11), '#b4bbd4'),
    ],
  },
  dolphin: {
    fur: '#5cc0ff',
    ears: [
      { d: 'M-10-25q5-19 22-20-5 10 0 21', fill: '#3d9fe6' },
      ...both({ d: 'M26 10q12 5 12 16-12 0-19-6', fill: '#3d9fe6' }),
    ],
    marks: [patch('M-28 10Q0 0 28 10 22 26 0 26T-28 10', '#e3f5ff')],
    beak: [
      { d: 'M-14 10q4-6 14-6t14 6Q12 25 0 25t-14-15', fill: '#e3f5ff' },
      { d: 'M-14 10q4-6 14-6t14 6Q0 23-14 10', fill: '#5cc0ff' },
    ],
  },
} satisfies Record<string, Species>;
