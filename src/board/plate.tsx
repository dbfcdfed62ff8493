// The board's plastic, as SVG so that it also prints. One unit is a cell.
import { h, type VNode } from '@stencil/core';
import { oval } from '../art/drawing';
import { CELLS, centreOf } from './geometry';

export const VIEW_BOX = '0 0 7 6';
/** Seven cells and the border. */
export const PLATE_WIDTH = 7.34;

function eachCell(shape: (x: number, y: number) => string): string {
  return [...Array(CELLS).keys()].map((cell) => shape(...centreOf(cell))).join('');
}

function roundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

const HOLE = 0.415;
const HOLES = eachCell((x, y) => oval(x, y, HOLE));
const BODY = roundedBox(-0.17, -0.2, PLATE_WIDTH, 6.37, 0.34);
const STAND = `${roundedBox(-0.17, 0, PLATE_WIDTH, 6.28, 0.34)}M.25 6.2h.8l.17.33H.08zM5.95 6.2h.8l.17.33H5.78z`;
const TILES = eachCell((x, y) => roundedBox(x - 0.48, y - 0.48, 0.96, 0.96, 0.14));
const LIPS = eachCell(
  (x, y) => `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 1 0 ${2 * HOLE} 0a${HOLE} ${HOLE + 0.04} 0 0 1 ${-2 * HOLE} 0`,
);
const BACKS = eachCell((x, y) => oval(x, y + 0.05, HOLE - 0.02));

/** What lies behind the coins. */
export function PlateBack(): VNode {
  return (
    <svg class="plate-back" viewBox={VIEW_BOX} aria-hidden="true">
      <path class="plastic" d={STAND} />
      <path class="shade" d={STAND} />
      <path class="hole" d="M0 0h7v6H0z" />
      <path class="hole-back" d={BACKS} />
    </svg>
  );
}

/** The 42 rectangles, each with a round hole. It is one layer above the coins, which show through as they fall. */
export function PlateFace(): VNode {
  return (
    <div class="plate-face">
      <svg viewBox={VIEW_BOX} fill-rule="evenodd" aria-hidden="true">
        <path class="plastic" d={BODY + HOLES} />
        <path class="tile" d={TILES + HOLES} />
        <path class="lip" d={`${LIPS}M.2-.15h6.6v.04H.2z`} />
      </svg>
    </div>
  );
}
