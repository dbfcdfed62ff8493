import { oval, patch, type Drawing, type Shape } from './drawing';

const STAR = 'M0-15 4.4-5.6 14.6-4.5 7 2.5 9 12.6 0 7.5-9 12.6-7 2.5-14.6-4.5-4.4-5.6z';
const GOLD: Omit<Shape, 'd'> = { fill: '#ffc93c', stroke: '#9a6400' };

export const EARNED_STAR: Drawing = { viewBox: '-17 -18 34 34', shapes: [{ d: STAR, ...GOLD }] };

/** Hollow as well as grey, so that colour is not the only difference. */
export const EMPTY_STAR: Drawing = {
  viewBox: EARNED_STAR.viewBox,
  shapes: [{ d: STAR, fill: 'none', stroke: '#8a94b8' }],
};

export const MEDAL: Drawing = {
  viewBox: '-42 -42 84 104',
  shapes: [
    patch('M-22 20l-8 34 18-8 8 12 4-30 4 30 8-12 18 8-8-34', '#fa4b42'),
    { d: oval(0, 0, 36), ...GOLD },
    patch(oval(0, 0, 27), '#ffe58f'),
    { d: STAR, ...GOLD, transform: 'scale(1.3)' },
  ],
};
