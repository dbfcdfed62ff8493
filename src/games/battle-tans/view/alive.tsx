import { h, type VNode } from '@stencil/core';
import { boundsOf, polygonsOf, TABLE, type Point } from '../model/pieces';
import type { Solution } from '../types';
import { Eyes } from './figure';
import { eyesOf, motionOf } from './life';

export const TABLE_VIEW = `0 0 ${TABLE.width} ${TABLE.height}`;

function pivotAt([x, y]: Point): Record<string, string> {
  return { transformOrigin: `${(100 * x) / TABLE.width}% ${(100 * y) / TABLE.height}%` };
}

/** A sheet as large as the table. Once what is drawn on it is a solution, it moves as that figure would. */
export function Sheet({ solution }: { solution?: Solution }, drawing: VNode[]): VNode {
  if (!solution) return <div class="sheet">{drawing}</div>;
  const { puzzle, poses } = solution;
  const { left, top, right, bottom } = boundsOf(polygonsOf(poses).flat());
  const eyes = eyesOf(puzzle, poses);
  return (
    <div class={`sheet alive ${motionOf(puzzle)}`} style={pivotAt([(left + right) / 2, (top + bottom) / 2])}>
      {drawing}
      {eyes.length > 0 && (
        <div class="sheet eyes" style={pivotAt(eyes[0])}>
          <svg viewBox={TABLE_VIEW} aria-hidden="true">
            <Eyes at={eyes} />
          </svg>
        </div>
      )}
    </div>
  );
}
