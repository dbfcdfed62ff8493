import { makesFigure, outlineCorners } from './outline';
import {
  AREAS,
  cornersOf,
  distance,
  edgesOf,
  EPSILON,
  fitsTable,
  gapBetween,
  offset,
  PIECES,
  polygonsOf,
  shifted,
  shiftOntoTable,
  type Point,
  type Polygon,
  type Pose,
} from './pieces';

export const SNAP_DISTANCE = 0.32;
/** How far each piece may be from its place when all seven are pulled together. */
const SETTLE_DISTANCE = 0.4;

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

function shiftsBetween(own: Point[], others: Point[], reach: number): Point[] {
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
    ...shiftsBetween(own, [...corners, ...others.flatMap(edgePoints)], SNAP_DISTANCE),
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

function middleOf(poses: Pose[]): Point {
  const mean = (axis: 'x' | 'y'): number => poses.reduce((sum, pose, piece) => sum + pose[axis] * AREAS[piece], 0) / 8;
  return [mean('x'), mean('y')];
}

/**
 * Pulls seven nearly right pieces together into the exact figure, if that can be done. Without it a
 * child would have to judge to the pixel where a head sits on a shoulder. The exact check has the last word.
 */
export function settled(poses: Pose[], figure: Pose[]): Pose[] | undefined {
  if (makesFigure(poses, figure)) return poses;
  const toHere = offset(middleOf(figure), middleOf(poses));
  const here = figure.map((pose) => shifted(pose, toHere));
  const polygons = polygonsOf(poses);
  let tries = 300;

  const place = (placed: (Pose | undefined)[], anchors: Point[]): Pose[] | undefined => {
    const loose = PIECES.filter((piece) => !placed[piece]);
    if (!loose.length) return makesFigure(placed as Pose[], figure) ? (placed as Pose[]) : undefined;
    // The piece with the most corners near known ones is the surest to start from.
    const [{ piece, shifts }] = loose
      .map((next) => ({ piece: next, shifts: shiftsBetween(polygons[next], anchors, SETTLE_DISTANCE) }))
      .sort((a, b) => b.shifts.length - a.shifts.length);
    const votes = (shift: Point): number =>
      shifts.filter((other) => distance(shift, other) < EPSILON).length - Math.hypot(...shift);
    const distinct = shifts.filter(
      (shift, index) => shifts.findIndex((other) => distance(shift, other) < EPSILON) === index,
    );
    for (const shift of distinct.sort((a, b) => votes(b) - votes(a))) {
      const pose = shifted(poses[piece], shift);
      const corners = cornersOf(piece, pose);
      if (
        tries-- <= 0 ||
        placed.some((other, index) => other && gapBetween(corners, cornersOf(index, other)) < -EPSILON)
      )
        continue;
      const found = place(Object.assign([...placed], { [piece]: pose }), [...anchors, ...corners]);
      if (found) return found;
    }
    return undefined;
  };

  // A piece far from the figure rules it out, which is the usual case and costs next to nothing.
  const targets = polygonsOf(here);
  if (polygons.flat().some((corner) => targets.every((target) => gapBetween(target, [corner]) > SETTLE_DISTANCE)))
    return undefined;
  const found = place([], outlineCorners(here));
  const back = found && shiftOntoTable(polygonsOf(found).flat());
  return found?.map((pose) => shifted(pose, back!));
}
