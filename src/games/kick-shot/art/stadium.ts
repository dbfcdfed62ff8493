import { both, INK, line, oval, patch, WHITE, type Shape } from '../../../art/drawing';
import { randomFrom } from '../../../core/random';
import { GOAL_LINE } from '../model/state';
import { GOLD, SKINS } from './footballers';

type Point = [number, number];

// The field is 300 by 190, seen from the stands: lines are 10.5 apart on the ball's row, and closer further away.
export const FIELD_BOX = '-150 -105 300 190';
const [FAR, NEAR] = [-92, 76];
const at = (lines: number, y: number): Point => [Math.round(105 * lines * (1 + y / 420)) / 10, y];
const through = (...points: Point[]): string => `M${points.join(' ')}`;
const between = (left: number, right: number, far = FAR, near = NEAR): string =>
  `${through(at(left, far), at(right, far), at(right, near), at(left, near))}z`;

/** A net between two edges. */
function mesh([a, b]: Point[], [c, d]: Point[], along: number, across: number): string {
  const part = (from: Point, to: Point, share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  const shares = (count: number): number[] => Array.from({ length: count + 1 }, (_, nth) => nth / count);
  return [
    ...shares(along).map((share) => through(part(a, b, share), part(c, d, share))),
    ...shares(across).map((share) => through(part(a, c, share), part(b, d, share))),
  ].join('');
}

const LINES = Array.from({ length: 2 * GOAL_LINE }, (_, index) => index - GOAL_LINE);
const FEET = [at(GOAL_LINE, -40), at(GOAL_LINE, 30)];
const BAR = FEET.map(([x, y]): Point => [x + 9, y - 29]);
const ROOF = BAR.map(([x, y]): Point => [x + 13, y + 5]);
const PEGS = FEET.map(([x, y]): Point => [x + 25, y - 2]);
const POSTS = through(FEET[0], ...BAR, FEET[1]);

export const FIELD: Shape[] = [
  patch(LINES.map((left) => (left % 2 ? between(left, left + 1) : '')).join(''), '#ffffff24'),
  line(LINES.map((lines) => through(at(lines, FAR), at(lines, NEAR))).join(''), '#fff5', 0.5),
  line(
    `${between(-GOAL_LINE, 0)}${between(0, GOAL_LINE)}${oval(0, 0, 31, 25)}${between(8, GOAL_LINE, -52, 48)}${between(-GOAL_LINE, -8, -52, 48)}`,
    WHITE,
    1.5,
  ),
  ...[
    patch(through(FEET[0], BAR[0], ROOF[0], PEGS[0], PEGS[1], FEET[1]), '#0004'),
    line(
      mesh(BAR, ROOF, 8, 2) + mesh(ROOF, PEGS, 8, 4) + mesh([BAR[1], FEET[1]], [ROOF[1], PEGS[1]], 4, 4),
      '#fffd',
      0.7,
    ),
    line(POSTS, INK, 4.6),
    line(POSTS, WHITE, 2.6),
    {
      d: `${through(at(GOAL_LINE, FAR))}v-11l8 3-8 3${through(at(GOAL_LINE, NEAR))}v-16l8 4-8 4`,
      fill: GOLD,
      'stroke-width': 1,
    },
  ].flatMap(both),
];

export const CROWD_BOX = '0 0 300 44';

/** Each team's fans sit at its own end. One path draws all the shirts or heads of a colour, as round dots. */
function crowd(): Shape[] {
  const random = randomFrom(1);
  const fans = Array.from({ length: 90 }, (_, nth) => {
    const row = nth % 3;
    const x = 10.4 * Math.floor(nth / 3) + 5 * (row % 2);
    const shirt = random() < 0.25 ? 2 + (nth % 2) : Number(x > 150);
    return { x: Math.round(x), y: 5 + 14 * row + Math.round(2 * random()), shirt, skin: Math.floor(3 * random()) };
  });
  const shirts = ['var(--kit-1)', 'var(--kit-2)', WHITE, GOLD].map((colour, index) =>
    line(fans.map(({ x, y, shirt }) => (shirt === index ? `M${x} ${y + 6}v1` : '')).join(''), colour, 8.5),
  );
  const heads = SKINS.map((colour, index) => ({
    d: fans.map(({ x, y, skin }) => (skin === index ? oval(x, y, 3) : '')).join(''),
    fill: colour,
    'stroke-width': 0.7,
  }));
  return [...shirts, line('M0 16h300m0 14H0m0 14h300', '#3a4480', 3), ...heads];
}

export const CROWD = crowd();
