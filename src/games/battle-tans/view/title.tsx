import { h, type VNode } from '@stencil/core';
import { INK, WHITE } from '../../../art/drawing';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import type { Content } from '../../../ui/view';
import { figureOf } from '../model/figures';
import { shifted, turned, type Point } from '../model/pieces';
import { Blocks, Figure, Solved } from './figure';
import { solidOf } from './solid';

/** T, A, N and S: where each begins, and the corners of its blocks. */
// prettier-ignore
const LETTERS: [left: number, blocks: string][] = [
  [0, '0,0 2,0 0,2|2,0 4,0 2,2 0,2|4,0 6,2 2,2|4,0 6,0 6,2|2,2 4,2 4,4 2,4|2,4 4,4 2,6|4,4 4,6 2,6'],
  [6.3, '0,2 2,0 2,2|2,0 4,0 4,2 2,2|4,0 6,2 4,2|0,2 2,2 2,4|0,2 2,4 2,6 0,6|2,3.3 4,3.3 4,4.8 2,4.8|4,2 6,2 6,4 4,6|6,4 6,6 4,6'],
  [13, '0,0 2,2 2,4 0,2|0,2 2,4 0,6|2,4 2,6 0,6|0,0 2,0 4,2 4,4|4,0 6,0 4,2|6,0 6,4 4,2|4,2 6,4 6,6 4,4'],
  [19.5, '2,0 5.5,0 4,1.5 2,1.5|2,0 2,4 0,2|2,2.3 3.5,2.3 3.5,3.7 2,3.7|3.5,2 5.5,4 3.5,6|1.5,4.5 3.5,4.5 3.5,6 0,6'],
];
const LETTER_SCALE = 0.5;

const TANS = LETTERS.flatMap(([left, blocks]) =>
  blocks.split('|').map((block) => {
    const corners = block.split(' ').map((corner) => corner.split(',').map(Number));
    return solidOf(
      corners.map(([x, y]): Point => [(left + x) * LETTER_SCALE, y * LETTER_SCALE]),
      0.24,
    );
  }),
);
const BATTLE =
  'M0 0v3h1.3l.7-.8-.7-.7.6-.8-.6-.7zm0 1.5h1.3M3.1 3V1l1-1 1 1v2m-2-1h2M6 0h2M7 0v3m2-3h2m-1 0v3m2.1-3v3h1.7m2.9-3H15v3h1.7M15 1.5h1.4';

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="-.2 -2.7 12.9 6.2" aria-hidden="true">
      <g transform="translate(2.9 -1.75) rotate(-3) scale(.4)" stroke-linecap="round" stroke-linejoin="round">
        <path d="M-4-1.1h24.7l-2 2.6 2 2.6H-4l2-2.6z" fill="#d9342b" stroke={INK} stroke-width=".2" />
        <path d={BATTLE} fill="none" stroke={WHITE} stroke-width=".66" />
      </g>
      <Blocks solids={TANS} />
    </svg>
  );
}

export function Title(): VNode {
  return (
    <div key="title" class="table title">
      <div class="felt">
        <Logo />
        <div class="parade">
          {(['rabbit', 'house', 'swan', 'rocket'] as const).map((id) => (
            <div>
              <Solved id={id} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

/** The square, coming apart. */
const LOOSE_PIECES = figureOf('square').map((pose, piece) =>
  piece === 2 ? turned(shifted(pose, [-0.9, 0.9]), 1) : shifted(pose, [(pose.x - 6) / 3, (pose.y - 4.5) / 3]),
);

/** A picture for each choice. */
export function choicePictures(): Record<string, Content> {
  return {
    'one-player': <Solved id="cat" />,
    lounge: (
      <span class="pair">
        <Solved id="runner" />
        <Solved id="dancer" />
      </span>
    ),
    make: <Figure poses={LOOSE_PIECES} coloured />,
    'high-scores': <Art of={MEDAL} />,
  };
}
