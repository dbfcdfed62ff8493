import { outlineCorners } from './outline';
import {
  cornersOf,
  distance,
  edgesOf,
  EPSILON,
  fitsTable,
  gapBetween,
  offset,
  polygonsOf,
  shifted,
  type Point,
  type Polygon,
  type Pose,
} from './pieces';

export const SNAP_DISTANCE = 0.32;

/** Points along each edge where a corner may rest. They keep an arrangement on the lattice. */
function edgePoints(polygon: Polygon): Point[] {
  return edgesOf(polygon).flatMap(([from, to]) => {
    const [right, down] = offset(from, to);
    const steps = 2 * Math.max(Math.abs(right), Math.abs(down));
    return Array.from({ length: Math.ceil(steps - EPSILON) }, (_, step): Point => [
      from[0] + (right * step) / steps,
      from[1] + (down * step) / steps,
    ]);
  });
}

/** The points on a figure's outline that are within a snap of these corners. Its inner lines have none. */
function outlinePointsNear(corners: Point[], figure: Pose[]): Point[] {
  const polygons = polygonsOf(figure);
  const isOutside = (point: Point): boolean => polygons.every((polygon) => gapBetween(polygon, [point]) > 0);
  // One look between each two directions that an edge can have.
  const around = ([x, y]: Point): Point[] =>
    Array.from({ length: 8 }, (_, step) => ((step + 0.5) * Math.PI) / 4).map((angle) => [
      x + Math.cos(angle) / 100,
      y + Math.sin(angle) / 100,
    ]);
  return polygons
    .flatMap(edgePoints)
    .filter(
      (point) => corners.some((corner) => distance(corner, point) <= SNAP_DISTANCE) && around(point).some(isOutside),
    );
}

export function shiftsBetween(own: Point[], others: Point[], reach: number): Point[] {
  return own.flatMap((from) => others.filter((to) => distance(from, to) <= reach).map((to) => offset(from, to)));
}

function countShared(corners: Point[], others: Point[]): number {
  return corners.filter((corner) => others.some((other) => distance(corner, other) < EPSILON)).length;
}

/**
 * Where a dropped piece comes to rest: corner to corner if it can, else corner to edge, and never
 * into an overlap. `guide` is the figure, when its outline is on the table.
 */
export function snapped(poses: Pose[], piece: number, guide?: Pose[]): Pose {
  const polygons = polygonsOf(poses);
  const own = polygons[piece];
  const others = polygons.filter((_, other) => other !== piece);
  const outline = guide ? outlineCorners(guide) : [];
  const corners = [...others.flat(), ...outline];
  const shifts = [
    ...shiftsBetween(
      own,
      [...corners, ...others.flatMap(edgePoints), ...(guide ? outlinePointsNear(own, guide) : [])],
      SNAP_DISTANCE,
    ),
    ...shiftsBetween(edgePoints(own), corners, SNAP_DISTANCE),
  ];

  let best = { pose: poses[piece], worth: -Infinity };
  for (const shift of shifts) {
    const pose = shifted(poses[piece], shift);
    const moved = cornersOf(piece, pose);
    if (!fitsTable(moved) || others.some((other) => gapBetween(moved, other) < -EPSILON)) continue;
    const worth = 0.12 * (countShared(moved, corners) + countShared(moved, outline)) - Math.hypot(...shift);
    if (worth > best.worth) best = { pose, worth };
  }
  return best.pose;
}
