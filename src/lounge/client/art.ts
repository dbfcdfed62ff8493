import { ANIMALS, faceOf, type Mood, type Species } from '../../art/animals';
import { OUTLINE } from '../../art/drawing';
import { WILD_ANIMALS } from '../../art/wild-animals';
import { animalOf, type Animal } from '../protocol/vocabulary';
import { withAttributes } from './dom';

const SPECIES: Record<Animal, Species> = { ...ANIMALS, ...WILD_ANIMALS };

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

export function svg(tag: 'svg' | 'path', attributes: object, ...children: SVGElement[]): SVGElement {
  const element = withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  element.append(...children);
  return element;
}

export function icon(name: IconName): SVGElement {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));
}

/** The animal of a pupil's nickname, for children who know a picture sooner than a word. */
export function face(id: number, mood?: Mood): SVGElement {
  const { viewBox, shapes } = faceOf(SPECIES[animalOf(id)], mood);
  return svg(
    'svg',
    { class: 'face', viewBox, 'aria-hidden': 'true', ...OUTLINE },
    ...shapes.map((shape) => svg('path', shape)),
  );
}
