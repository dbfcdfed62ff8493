import { gradeOf, type FigureId } from './figures';

// prettier-ignore
const MEMBERS = {
  animals: [
    'cat', 'rabbit', 'swan', 'dog', 'camel', 'giraffe', 'horse', 'hen', 'fox', 'kitten', 'goose', 'fish', 'duck',
    'butterfly', 'whale', 'seal', 'elephant', 'shark', 'dinosaur', 'kangaroo', 'penguin', 'flamingo', 'dolphin',
    'seahorse', 'squirrel', 'turtle', 'pig', 'parrot',
  ],
  people: [
    'runner', 'dancer', 'robot', 'gnome', 'karate', 'walker', 'angel', 'skier', 'rower',
  ],
  travel: [
    'rocket', 'plane', 'sailboat', 'bridge', 'tent', 'steamboat', 'flag', 'factory', 'car', 'anchor', 'submarine',
    'paper-boat', 'jet',
  ],
  home: [
    'candle', 'teapot', 'lamp', 'house', 'crown', 'chair', 'birdhouse', 'hourglass', 'sack', 'boot', 'shirt',
    'eraser', 'roof', 'doorstop', 'barn', 'top-hat', 'key', 'umbrella', 'hammer', 'candy', 'shovel', 'table',
    'high-heel', 'sock', 'cup', 'wrench', 'computer',
  ],
  nature: [
    'tree', 'mushroom', 'lightning', 'gem', 'crystal', 'lemon', 'hill', 'nut', 'tulip', 'fir-tree', 'volcano',
    'mountains',
  ],
  signs: [
    'letter-c', 'letter-m', 'letter-p', 'number-one', 'number-four', 'letter-u', 'letter-a', 'letter-e', 'letter-f',
    'letter-g', 'letter-j', 'letter-k', 'letter-l', 'letter-o', 'letter-s', 'letter-t', 'letter-v', 'letter-y',
    'letter-z', 'number-two', 'number-three', 'number-five', 'number-seven', 'question-mark', 'letter-w',
    'letter-h', 'letter-i', 'number-nine',
  ],
  shapes: [
    'arrow', 'heart', 'square', 'triangle', 'rectangle', 'ramp', 'check-mark', 'music-note', 'star',
  ],
} satisfies Record<string, FigureId[]>;

export type FigureSet = keyof typeof MEMBERS;

export const FIGURE_SETS = Object.keys(MEMBERS) as FigureSet[];

/** A set's figures, from easy to hard. */
export function pathThrough(set: FigureSet): FigureId[] {
  return [...MEMBERS[set]].sort((a, b) => gradeOf(a) - gradeOf(b));
}
