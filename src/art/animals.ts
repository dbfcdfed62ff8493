import { both, INK, line, oval, patch, WHITE, type Drawing, type Shape } from './drawing';

export type Mood = 'calm' | 'happy' | 'surprised' | 'thinking';

/** What sets one animal apart. All share a head, cheeks, and the eyes and mouth of each mood. */
export interface Species {
  fur: string;
  /** Behind the head. */
  ears: Shape[];
  /** On the head, under the eyes. */
  marks?: Shape[];
  /** In place of the nose and mouth. */
  beak?: Shape[];
}

export const ANIMALS = {
  chick: {
    fur: '#ffd93d',
    ears: [{ d: 'M0-26q-12-14-4-15 4 3 4 8 2-10 9-8 2 6-9 15', fill: '#ffd93d' }],
    beak: [{ d: 'M-7 6h14l-7 9z', fill: '#ff8a3d' }],
  },
  rabbit: {
    fur: '#fbe3ee',
    ears: [...both({ d: 'M5-22q-3-26 9-26t5 30', fill: '#fbe3ee' }), ...both(line('M12-27q-1-12 2-14', '#f58bb5', 4))],
  },
  cat: {
    fur: '#c3cde0',
    ears: both({ d: 'M8-25 28-39l1 28', fill: '#c3cde0' }),
    marks: [...both(line('M23 9l13-2M23 14l12 3', INK, 2)), line('M-6-25v7m6-8v9m6-8v7', '#8794b3')],
  },
  bear: {
    fur: '#cf9560',
    ears: both({ d: oval(23, -22, 11), fill: '#cf9560' }),
    marks: [patch(oval(0, 13, 14, 11), '#f8e2c4')],
  },
  fox: {
    fur: '#ff8a3d',
    ears: both({ d: 'M6-25 30-42v32', fill: '#ff8a3d' }),
    marks: [patch('M-29 6Q-8 4 0 12 8 4 29 6 24 26 0 26T-29 6', WHITE)],
  },
  owl: {
    fur: '#b79cf0',
    ears: both({ d: 'M10-24 31-34l-3 24', fill: '#b79cf0' }),
    marks: both({ d: oval(12.5, -2, 12.5), fill: WHITE }),
    beak: [{ d: 'M-5 9h10l-5 9z', fill: '#ffc93c' }],
  },
} satisfies Record<string, Species>;

function eyes(radius: number, right: number, up: number): Shape[] {
  const pair = (x: number, y: number, size: number): string => oval(x - 12, y, size) + oval(x + 12, y, size);
  return [patch(pair(right, -2 - up, radius), INK), patch(pair(right + 1.5, -4 - up, 1.7), WHITE)];
}

const NOSE: Shape = { d: 'M-3 7h6l-3 3z', fill: INK };
const TONGUE = '#a32b48';

const MOODS: Record<Mood, { eyes: Shape[]; mouth: Shape }> = {
  calm: { eyes: eyes(4.5, 0, 0), mouth: line('M-7 15q7 6 14 0') },
  happy: { eyes: both(line('M7 0q5-8 10 0')), mouth: { d: 'M-8 14q8 14 16 0z', fill: TONGUE } },
  surprised: {
    eyes: [...eyes(6, 0, 0), ...both(line('M7-14q5-5 11-1'))],
    mouth: { d: oval(0, 18, 4, 4.5), fill: TONGUE },
  },
  thinking: { eyes: [...eyes(4.5, 3, 3), line('M8-15l10-2')], mouth: line('M-4 18l9-2') },
};

function head({ fur, ears, marks = [], beak }: Species, mood: Mood): Shape[] {
  const { eyes: seeing, mouth } = MOODS[mood];
  const cheeks = patch(oval(-22, 12, 4.5) + oval(22, 12, 4.5), '#ff6b8173');
  return [...ears, { d: oval(0, 0, 31, 27.5), fill: fur }, ...marks, cheeks, ...seeing, ...(beak ?? [NOSE, mouth])];
}

export function faceOf(species: Species, mood: Mood = 'calm'): Drawing {
  return { viewBox: '-40 -50 80 80', shapes: head(species, mood) };
}

const WING = '#8f70dc';

/** The owl who coaches in every game. */
export function coachOf(mood: Mood): Drawing {
  const raised: Shape = { d: 'M20 26q20-16 23-6-2 16-18 26', fill: WING };
  return {
    viewBox: '-46 -38 92 111',
    shapes: [
      ...both(line('M6 68h13', '#e89a1c', 5)),
      ...(mood === 'happy' ? both(raised) : [raised]),
      { d: oval(0, 40, 26), fill: ANIMALS.owl.fur },
      patch(oval(0, 46, 15, 17), '#efe7ff'),
      ...(mood === 'happy' ? [] : [{ d: 'M-22 28q-12 16-2 28 8-10 2-28', fill: WING }]),
      ...head(ANIMALS.owl, mood),
    ],
  };
}
