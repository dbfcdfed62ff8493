import { INK, line, oval, patch, WHITE, type Drawing, type Shape } from '../../../art/drawing';
import type { Player } from '../../../core/two-players';
import type { Playable } from '../model/state';
import { footballer, GLOVE, GOLD } from './footballers';

export const BALL: Drawing = {
  viewBox: '-13 -13 26 26',
  shapes: [
    { d: oval(0, 0, 11.5), fill: WHITE, 'stroke-width': 2 },
    patch('M0-5 4.8-1.5 3 4h-6l-1.8-5.5zM-4-11h8L0-8zM9-7l2 7-3-3zM-9-7l-2 7 3-3zM10 6l-6 5 1-4zM-10 6l6 5-1-4z', INK),
    line('M0-5v-6m4.8 9.5 5.7-1.9M3 4l3.5 4.9M-3 4l-3.5 4.9m1.7-10.4-5.7-1.9', INK, 1.2),
  ],
};

// Pips on a grid of three by three, numbered from the top left.
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** Only the front has pips, so that there is no doubt which side counts. */
export function die(value: number): Drawing {
  const pips = [...PIPS[value - 1]]
    .map(Number)
    .map((pip) => oval(10 + 9 * (pip % 3), 19 + 9 * Math.floor(pip / 3), 3.4));
  return {
    viewBox: '0 0 48 50',
    shapes: [
      patch(oval(25, 44, 23, 6), '#0004'),
      { d: 'M4 12l8-8q2-2 5-2h23q5 0 5 5v24q0 3-2 5l-8 8z', fill: '#a9b6dc' },
      patch('M6 12l8-8h27l2 1-9 9z', '#e1e8fb'),
      { d: 'M8 11h22q6 0 6 6v22q0 6-6 6H8q-6 0-6-6V17q0-6 6-6', fill: WHITE, 'stroke-width': 2 },
      patch(pips.join(''), INK),
    ],
  };
}

function placed(shapes: Shape[], where: string): Shape[] {
  return shapes.map((shape) => ({ ...shape, transform: `${where} ${shape.transform ?? ''}` }));
}

const MIRROR = 'scale(-1 1)';
const ballAt = (x: number, y: number): Shape[] => placed(BALL.shapes, `translate(${x} ${y}) scale(.8)`);
const arrow = (d: string): Shape[] => [line(d, INK, 8), line(d, GOLD, 4)];

const GOAL_MOUTH = 'M-42 8v-40h84V8';
const GOAL: Shape[] = [
  patch(GOAL_MOUTH, '#0003'),
  line('M-42-22h84m0 10h-84m0 10h84M-28-32V8m14 0v-40M0-32V8m14 0v-40m14 0V8', '#fffa', 1),
  line(GOAL_MOUTH, INK, 7),
  line(GOAL_MOUTH, WHITE, 3.5),
];
const SHOT_LEFT = [...GOAL, ...arrow('M2 18-27-17m0 13v-13h13'), ...ballAt(9, 26)];
const BLOCK_LEFT = [
  ...GOAL,
  ...placed(GLOVE, 'translate(-21 -8) rotate(-18) scale(1.3)'),
  line('M10 25l10 8m-5-16 9 7', WHITE),
  ...ballAt(0, 14),
];
const WHISTLE: Shape[] = [
  line('M-14-23l-5-9m17 7v-10m12 12 5-9', WHITE, 3.5),
  { d: 'M-12-14h50v13l-27 4a21 21 0 1 1-23-17', fill: GOLD },
  patch(`${oval(-10, 7, 7)}M4-14h10v7H4z`, INK),
];

/** The picture on a card in this player's hand. */
export function cardPicture(card: Playable, player: Player): Drawing {
  const runner = (where: string): Shape[] => placed(footballer({ player, role: 'striker', pose: 'run' }).shapes, where);
  const pictures: Record<Playable, () => Shape[]> = {
    pass: () => [...runner('translate(-27 32) scale(.9)'), ...arrow('M6 2h34m-9-9 9 9-9 9'), ...ballAt(2, 24)],
    intercept: () => [
      ...arrow('M44-8H26q-16 0-4-18m-11 2 11-2 3 10'),
      ...runner('translate(6 28) rotate(-42) scale(.9)'),
      ...ballAt(31, 22),
    ],
    'shot-left': () => SHOT_LEFT,
    'shot-right': () => placed(SHOT_LEFT, MIRROR),
    'block-left': () => BLOCK_LEFT,
    'block-right': () => placed(BLOCK_LEFT, MIRROR),
    'free-kick': () => WHISTLE,
  };
  return { viewBox: '-52 -40 104 80', shapes: pictures[card]() };
}

const BLANK_CARD = 'M-12-22h24q4 0 4 4v36q0 4-4 4h-24q-4 0-4-4v-36q0-4 4-4';

export const FAN_OF_CARDS: Drawing = {
  viewBox: '-36 -26 72 56',
  shapes: [
    { d: BLANK_CARD, fill: '#8fd0ff', transform: 'rotate(-20 0 36)' },
    { d: BLANK_CARD, fill: WHITE, transform: 'rotate(20 0 36)' },
    { d: BLANK_CARD, fill: GOLD },
    ...BALL.shapes,
  ],
};
