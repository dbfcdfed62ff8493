import { ANIMALS, faceOf, type Species } from './animals';
import { oval, WHITE, type Drawing } from './drawing';
import { WILD_ANIMALS } from './wild-animals';

const [YELLOW, PINK, GREEN] = ['#ffc53d', '#ff9aa8', '#86ec6a'];

/** An animal that shows a thing on a badge as large as its head. The thing is a path on a grid of 24 by 24. */
function holding(species: Species, fill: string, thing: string): Drawing {
  return {
    viewBox: '-39 -46 120 90',
    shapes: [
      ...faceOf(species).shapes,
      { d: oval(48, 11, 31), fill: WHITE },
      { d: thing, fill, 'stroke-width': 1.4, transform: 'translate(24 -13.5) scale(2)' },
    ],
  };
}

/** A child finds her save by the thing, so its shape and colour must never change. */
export const KEEPSAKES = {
  cat: { ...faceOf(ANIMALS.cat), viewBox: '-60 -50 120 90' },
  fish: holding(WILD_ANIMALS.otter, PINK, 'M2 12q8-11 16 0l4-5v10l-4-5q-8 11-16 0m6-1v.1'),
  sun: holding(
    ANIMALS.chick,
    YELLOW,
    'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1',
  ),
  tree: holding(WILD_ANIMALS.koala, GREEN, 'M12 2l6 8h-3l5 7H4l5-7H6zm0 15v5'),
  moon: holding(ANIMALS.owl, YELLOW, 'M11 3a9 9 0 1 0 10 10A7 7 0 0 1 11 3'),
  boat: holding(WILD_ANIMALS.dolphin, PINK, 'M2 16h20l-4 5H6zm9 0V2l8 10h-8'),
  house: holding(ANIMALS.bear, YELLOW, 'M2 12 12 3l10 9M5 10v11h14V10m-9 11v-6h4v6'),
  heart: holding(ANIMALS.rabbit, GREEN, 'M12 21 4 13a5 5 0 0 1 8-7 5 5 0 0 1 8 7z'),
  crown: holding(WILD_ANIMALS.tiger, YELLOW, 'M4 19 2 6l6 5 4-7 4 7 6-5-2 13z'),
} satisfies Record<string, Drawing>;
