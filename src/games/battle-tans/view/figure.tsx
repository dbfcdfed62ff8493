import { h, type VNode } from '@stencil/core';
import { boundsOf, polygonsOf, type Polygon, type Pose } from '../model/pieces';

export function pathOf(...polygons: Polygon[]): string {
  return polygons.map((polygon) => `M${polygon.flat().map((value) => value.toFixed(3))}z`).join('');
}

/** A figure on its own: a silhouette, or in the pieces' colours. */
export function Figure({ poses, coloured }: { poses: Pose[]; coloured?: boolean }): VNode {
  const polygons = polygonsOf(poses);
  const { left, top, right, bottom } = boundsOf(polygons.flat());
  return (
    <svg
      class="figure"
      viewBox={[left - 0.2, top - 0.2, right - left + 0.4, bottom - top + 0.4].join(' ')}
      aria-hidden="true"
    >
      {coloured ? (
        polygons.map((polygon, piece) => <path class={`tan tan${piece}`} d={pathOf(polygon)} />)
      ) : (
        <path d={pathOf(...polygons)} />
      )}
    </svg>
  );
}
