import { animalOf, type Animal } from '../protocol/vocabulary';

const INK = '#10173a';
const WHITE = '#fff';

function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** Two discs, mirrored about the middle of a face. */
function pair(x: number, y: number, radius: number): string {
  return disc(x, y, radius) + disc(48 - x, y, radius);
}

/** Each face is layers on a grid of 48 by 48, from the back. */
const FACES: Record<Animal, [fill: string, path: string][]> = {
  fox: [
    ['#ff8a3d', 'M6 4l11 9h14l11-9 3 23-21 17L3 27z'],
    [WHITE, 'M3 27q14 0 18 10h6q4-10 18-10L24 44z'],
    [INK, `${pair(17, 24, 1.6)}${disc(24, 39, 2.4)}M9 10l5 4-5 4zm30 0-5 4 5 4z`],
  ],
  owl: [
    ['#c48b50', 'M6 5l10 5q8-3 16 0l10-5q5 39-18 39T6 5'],
    [WHITE, pair(16.5, 23, 7.5)],
    ['#ffd93d', 'M20.5 30h7L24 38z'],
    [INK, pair(17.5, 23, 2.8)],
  ],
  panda: [
    ['#454f80', pair(10, 12, 6.5)],
    [WHITE, disc(24, 26, 18.5)],
    ['#454f80', `${pair(16, 25, 5)}M21 32h6l-3 3z`],
    [WHITE, pair(17, 24.5, 2.3)],
    ['none', 'M20 37q4 3 8 0'],
  ],
  tiger: [
    ['#ffb02e', pair(10, 12, 6)],
    ['#ffb02e', disc(24, 26, 18.5)],
    [WHITE, disc(24, 36, 8)],
    [INK, `${pair(17, 24, 1.6)}M22 8h4l-2 9zM6 25l6 2-6 2zm36 0-6 2 6 2zM8 34l5-1-3 4zm32 0-5-1 3 4zM21 32h6l-3 3z`],
    ['none', 'M19 13h10M20 38q4 3 8 0'],
  ],
  koala: [
    ['#b9c3d6', pair(10, 16, 9)],
    ['#ffc2d9', pair(10, 16, 5)],
    ['#b9c3d6', disc(24, 28, 16)],
    [INK, `${pair(16, 26, 1.5)}M20.5 28a3.5 4.5 0 0 1 7 0v4a3.5 3.5 0 0 1-7 0z`],
    ['none', 'M21 39q3 1.5 6 0'],
  ],
  otter: [
    ['#b57a4e', pair(8, 16, 4)],
    ['#b57a4e', 'M24 9a19 17 0 1 0 .01 0z'],
    ['#fff1d6', 'M24 26a11 8.5 0 1 0 .01 0z'],
    [INK, `${pair(16, 22, 1.6)}M20.5 28h7L24 32z`],
    ['none', 'M24 32v2q-3 4-6 1m6-1q3 4 6 1M14 31 3 29m11 5L3 36m31-5 11-2m-11 5 11 2'],
  ],
  zebra: [
    [WHITE, 'M15 16Q6 11 8 3q9 2 11 9m14 4q9-5 7-13-9 2-11 9'],
    [WHITE, 'M12 20q0-11 12-11t12 11l-3 17H15z'],
    ['#7e88a8', 'M24 32a11 7 0 1 0 .01 0z'],
    [
      INK,
      `${pair(18.5, 23, 1.4)}${pair(20, 39, 0.8)}M21 4h6l-3 14zM13 15l6 2-7 1zm22 0-6 2 7 1zM13 27l7 2-6 1zm22 0-7 2 6 1z`,
    ],
  ],
  dolphin: [
    ['#4fb8ff', 'M2 25l6-3Q12 10 24 11q4-6 11-6-3 4-2 9 10 7 8 21l5 7-8-2-7 4 3-9q-3-7-11-6l1 8q-7-2-8-8-11 1-14-4'],
    [INK, disc(15, 20, 1.4)],
    ['none', 'M4 26q6 1 10-1'],
  ],
};

/** One stroked path each, on a grid of 24 by 24. */
const ICONS = {
  exit: 'M10 3H4v18h6m0-9h11m-5-5 5 5-5 5',
  yes: 'm4 13 5 5L20 6',
  no: 'M6 6l12 12M18 6 6 18',
  flag: 'M5 22V3h14l-3 5 3 5H5',
  again: 'M20 14a8 8 0 1 1-1-6m1-5v6h-6',
  say: 'M3 4h18v12H11l-5 5v-5H3z',
  blackout: 'M11 3a9 9 0 1 0 10 10A7 7 0 0 1 11 3',
  bang: 'm12 2 2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z',
  wind: 'M2 8h11a3 3 0 1 0-3-3M2 12h17a3 3 0 1 0-3-3M2 16h12a3 3 0 1 1-3 3',
  reversal: 'M3 8h18l-4-4m4 12H3l4 4',
};

export type IconName = keyof typeof ICONS;

export function svg(tag: 'svg' | 'path', attributes: Record<string, string>, ...children: SVGElement[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function icon(name: IconName): SVGElement {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));
}

/** The animal of a pupil's nickname, for children who know a picture sooner than a word. */
export function face(id: number): SVGElement {
  const outline = { stroke: INK, 'stroke-width': '1.4', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
  return svg(
    'svg',
    { class: 'face', viewBox: '0 0 48 48', 'aria-hidden': 'true', ...outline },
    ...FACES[animalOf(id)].map(([fill, d]) => svg('path', { fill, d })),
  );
}
