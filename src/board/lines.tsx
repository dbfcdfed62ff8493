import { h, type VNode } from '@stencil/core';
import { centreOf } from './geometry';
import { VIEW_BOX } from './plate';

/** A line is drawn as the links of a chain, so that the coins and marks on it stay legible. */
const CLEAR_AROUND = 0.33;

function linePath(run: number[]): string {
  const links = run.slice(1).map((cell, at) => {
    const [[x, y], [endX, endY]] = [run[at], cell].map((end) => centreOf(end));
    const cut = CLEAR_AROUND / Math.hypot(endX - x, endY - y);
    const along = (share: number): string => `${x + (endX - x) * share} ${y + (endY - y) * share}`;
    return `M${along(cut)}L${along(1 - cut)}`;
  });
  return links.join('');
}

function drawLines(key: string, d: string, classes: Record<string, boolean>): VNode | null {
  if (!d) return null;
  return (
    <div key={key} class={{ lines: true, ...classes }}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <path d={d} />
        <path d={d} />
      </svg>
    </div>
  );
}

/** The lines that the marked places would finish. Those that have been stopped are dotted. */
export function Reasons({ runs, stopped }: { runs: number[][]; stopped: boolean }): VNode | null {
  const d = runs.map(linePath).join('');
  return drawLines(d, d, { reasons: true, stopped });
}

/** A ring around each winning run, and dots through each diagonal that does not count. */
export function Lines({ won, dotted }: { won: number[][]; dotted: number[][] }): VNode | null {
  const ring = (run: number[]): string => {
    const [[x, y], [endX, endY]] = [run[0], run.at(-1)!].map((end) => centreOf(end));
    const length = Math.hypot(endX - x, endY - y);
    const [right, down] = [(y - endY) / length / 2, (endX - x) / length / 2];
    return `M${x + right} ${y + down}L${endX + right} ${endY + down}A.5 .5 0 0 0 ${endX - right} ${endY - down}L${x - right} ${y - down}A.5 .5 0 0 0 ${x + right} ${y + down}`;
  };
  const d = won.length
    ? won.map(ring).join('')
    : dotted.map((run) => `M${centreOf(run[0])} ${centreOf(run.at(-1)!)}`).join('');
  return drawLines('lines', d, { dotted: !won.length });
}
