import { oval, patch, WHITE, type Drawing, type Shape } from '../../../art/drawing';
import type { Icon } from '../model/grid';

const SHINE = '#ffffff73';

function gem(outline: string, fill: string, facet: string, mark: Shape): Drawing {
  return { viewBox: '-24 -24 48 48', shapes: [{ d: outline, fill }, patch(facet, SHINE), mark] };
}

const SHIELD = 'M0-21 19-16V0Q18 15 0 22-18 15-19 0v-16z';

/** Each has an outline of its own: a heart, a ball, a diamond and a shield. */
export const GEMS: Record<Icon, Drawing> = {
  heart: gem(
    'M0 21-18 3C-30-12-10-28 0-13 10-28 30-12 18 3z',
    '#ff4d67',
    'M0 12-12-1C-19-10-8-17 0-6 8-17 19-10 12-1z',
    patch(oval(-12, -10, 3), WHITE),
  ),
  energy: gem(oval(0, 0, 20), '#ffb81f', oval(0, -1, 15), { d: 'M5-15-10 3h8l-3 12L10-4H2z', fill: '#fff7b8' }),
  sword: gem('M0-23 23 0 0 23-23 0z', '#3fcb5a', 'M0-21V21L-21 0z', {
    d: 'M0-17l5 6V4h5v5H3v7h-6V9h-7V4h5v-15z',
    fill: WHITE,
  }),
  shield: gem(SHIELD, '#35aaff', 'M0-15 13-11V0Q12 10 0 16-12 10-13 0v-11z', patch('M0-15V16Q-12 10-13 0v-11z', WHITE)),
};

/** The battle bar's pieces are broad and pale, to carry a number. */
function token(d: string, fill: string): Drawing {
  return { viewBox: '-22 -23 44 46', shapes: [{ d, fill }] };
}

function sword(fill: string, hilt: string): Drawing {
  return {
    viewBox: '-24 0 48 72',
    shapes: [
      { d: 'M-17 19h34v33L0 70-17 52z', fill },
      { d: 'M-4 13V9a6 5 0 1 1 8 0v4h16q4 4 0 8h-40q-4-4 0-8z', fill: hilt },
    ],
  };
}

const BURST = 'M0-24l7 7 11-1v10l7 8-7 8v10l-11-1-7 7-7-7-11 1V8l-7-8 7-8v-10l11 1z';

/** A blow, what stops it, and what gets through: for the boss's blow, and for the child's. */
export const CLASHES = {
  threat: { sword: sword('#ffa3a3', '#ff4d4d'), shield: token(SHIELD, '#8fd3ff'), burst: token(BURST, '#ffd93d') },
  strike: { sword: sword('#c4f7b0', '#3fcb5a'), shield: token(SHIELD, '#d5c2f5'), burst: token(BURST, WHITE) },
};

export const MISSING_SHIELD: Drawing = {
  viewBox: '-22 -23 44 46',
  shapes: [{ d: SHIELD, fill: '#0003', stroke: '#8fd3ff' }],
};
