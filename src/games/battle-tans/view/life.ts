// How each figure comes alive.
import type { FigureId } from '../model/figures';
import { boundsOf, polygonsOf, type Point, type Pose } from '../model/pieces';

/** Each name is a class in alive.css. */
const MOTIONS: Record<string, FigureId[]> = {
  hop: ['cat', 'rabbit', 'kitten', 'hen', 'gnome', 'boot', 'top-hat', 'kangaroo', 'karate', 'squirrel'],
  trot: [
    'dog',
    'fox',
    'horse',
    'camel',
    'giraffe',
    'runner',
    'robot',
    'elephant',
    'dinosaur',
    'pig',
    'turtle',
    'walker',
  ],
  swim: [
    'swan',
    'goose',
    'duck',
    'fish',
    'whale',
    'seal',
    'sailboat',
    'steamboat',
    'shark',
    'dolphin',
    'seahorse',
    'rower',
    'submarine',
    'paper-boat',
  ],
  launch: ['rocket'],
  dash: ['plane', 'arrow', 'car', 'skier', 'jet'],
  flutter: ['butterfly', 'parrot', 'angel'],
  sway: [
    'dancer',
    'tree',
    'flag',
    'candle',
    'mushroom',
    'lamp',
    'birdhouse',
    'chair',
    'shirt',
    'eraser',
    'penguin',
    'flamingo',
    'umbrella',
    'tulip',
    'fir-tree',
    'music-note',
    'anchor',
  ],
  pour: ['teapot', 'cup'],
  beat: ['heart', 'lightning', 'gem', 'crystal', 'crown'],
  spin: ['hourglass', 'square', 'nut', 'lemon', 'candy', 'star'],
};

/** From the top left of the figure, so that they hold for every arrangement that makes it. */
// prettier-ignore
const EYES: Partial<Record<FigureId, Point[]>> = {
  cat: [[0.77, 1.35], [1.23, 1.35]],
  rabbit: [[0.6, 2.55]],
  swan: [[0.95, 0.6]],
  dog: [[1.25, 1.5]],
  runner: [[2.18, 0.68], [2.64, 0.68]],
  dancer: [[1.77, 1.38], [2.23, 1.38]],
  camel: [[0.45, 0.42]],
  giraffe: [[1, 0.98]],
  horse: [[1.28, 0.98]],
  hen: [[1.2, 1.45]],
  fox: [[0.48, 1.38], [0.94, 1.38]],
  kitten: [[0.48, 1.97], [0.94, 1.97]],
  goose: [[0.85, 0.4]],
  robot: [[2.77, 0.45], [3.23, 0.45]],
  gnome: [[1.77, 1.4], [2.23, 1.4]],
  fish: [[3.8, 1.65]],
  duck: [[1.4, 0.45]],
  butterfly: [[1.77, 2.4], [2.23, 2.4]],
  whale: [[0.7, 1.6]],
  seal: [[1.4, 0.45]],
  elephant: [[0.65, 0.6]],
  shark: [[0.8, 1.5]],
  dinosaur: [[0.98, 0.36]],
  kangaroo: [[0.6, 0.65]],
  penguin: [[1.1, 0.45]],
  flamingo: [[1.2, 0.5]],
  dolphin: [[1, 1.65]],
  seahorse: [[1.3, 0.85]],
  squirrel: [[0.65, 1.2]],
  turtle: [[5.45, 0.65]],
  pig: [[1.45, 1]],
  parrot: [[1.2, 0.5]],
  karate: [[1.19, 0.68], [1.65, 0.68]],
  walker: [[1.89, 0.45], [2.35, 0.45]],
  angel: [[2.27, 0.68], [2.73, 0.68]],
  skier: [[3.6, 0.68], [4.06, 0.68]],
  rower: [[2.3, 0.68], [2.76, 0.68]],
};

export function motionOf(puzzle: string): string {
  return Object.keys(MOTIONS).find((motion) => MOTIONS[motion].includes(puzzle as FigureId)) ?? 'bounce';
}

/** Where the eyes are when these poses make the figure. Only creatures have any. */
export function eyesOf(puzzle: string, poses: Pose[]): Point[] {
  const { left, top } = boundsOf(polygonsOf(poses).flat());
  return (EYES[puzzle as FigureId] ?? []).map(([x, y]) => [left + x, top + y]);
}
