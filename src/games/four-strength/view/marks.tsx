import { h, type VNode } from '@stencil/core';
import type { Threat } from '../coach/marks';
import { centreOf, VIEW_BOX } from './plate';

/** A line is drawn as the links of a chain, so that the coins and marks on it stay legible. */
const CLEAR_AROUND = 0.33;

function linePath(run: number[]): string {
  const links = run.slice(1).map((cell, at) => {
    const [[x, y], [endX, endY]] = [run[at], cell].map(centreOf);
    const cut = CLEAR_AROUND / Math.hypot(endX - x, endY - y);
    const along = (share: number): string => `${x + (endX - x) * share} ${y + (endY - y) * share}`;
    return `M${along(cut)}L${along(1 - cut)}`;
  });
  return links.join('');
}

/** The lines that the marked places would finish. One that has been stopped is dotted. */
export function ThreatLines({ threats }: { threats: Threat[] }): VNode | null {
  if (!threats.length) return null;
  const d = threats.flatMap(({ lines }) => lines.map(linePath)).join('');
  return (
    <div key={d} class={{ lines: true, reasons: true, stopped: threats.every(({ stopped }) => stopped) }}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <path d={d} />
        <path d={d} />
      </svg>
    </div>
  );
}
