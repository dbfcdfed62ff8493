// Makes an exact shape of pieces that only look joined. Unlike in settling.ts, there is no figure to aim at.
import { isRefused } from '../../../core/errors';
import { puzzleCode } from './figures';
import {
  anyOverlap,
  clusterOf,
  distance,
  edgesOf,
  EPSILON,
  fitsTable,
  gapBetween,
  movedBy,
  offset,
  PIECES,
  polygonsOf,
  shiftedSome,
  shiftOntoTable,
  type Point,
  type Polygon,
  type Pose,
} from './pieces';
import { SETTLE_DISTANCE } from './settling';
import { countShared, shiftsBetween } from './snapping';

const TRIES = 400;

/** Where a corner may rest on an edge and stay on the lattice: steps of 1/2 and of √2/2, from either end. */
function restingPoints(polygon: Polygon): Point[] {
  return [...edgesOf(polygon), ...edgesOf([...polygon].reverse())].flatMap(([from, to]) => {
    const [right, down] = offset(from, to);
    const length = Math.max(Math.abs(right), Math.abs(down));
    return [0.5, Math.SQRT1_2].flatMap((step) =>
      Array.from({ length: Math.ceil(length / step - EPSILON) }, (_, count): Point => [
        from[0] + (right * count * step) / length,
        from[1] + (down * count * step) / length,
      ]),
    );
  });
}

/** The ways to bring a piece against those in place. Corners that meet, and edges that touch, are worth most. */
function fits(own: Polygon, placed: Polygon[]): { shift: Point; worth: number }[] {
  const corners = placed.flat();
  const shifts = [
    ...shiftsBetween(own, placed.flatMap(restingPoints), SETTLE_DISTANCE),
    ...shiftsBetween(restingPoints(own), corners, SETTLE_DISTANCE),
  ];
  return shifts
    .filter((shift, at) => shifts.findIndex((other) => distance(shift, other) < EPSILON) === at)
    .flatMap((shift) => {
      const moved = movedBy(own, shift);
      if (anyOverlap([moved], placed)) return [];
      const lyingOn = (points: Point[], polygons: Polygon[]): number =>
        points.filter((point) => polygons.some((polygon) => gapBetween(polygon, [point]) < EPSILON)).length;
      const contacts = countShared(moved, corners) + lyingOn(moved, placed) + lyingOn(corners, [moved]);
      return { shift, worth: 0.08 * contacts - Math.hypot(...shift) };
    })
    .sort((a, b) => b.worth - a.worth);
}

export function pulledTogether(start: Pose[]): Pose[] | undefined {
  if (!isRefused(puzzleCode(start))) return start;
  let tries = TRIES;
  const place = (poses: Pose[], placed: number[]): Pose[] | undefined => {
    const polygons = polygonsOf(poses);
    const loose = PIECES.filter((piece) => !placed.includes(piece));
    if (!loose.length) return isRefused(puzzleCode(poses)) ? undefined : poses;
    const anchors = placed.map((piece) => polygons[piece]);
    // The surest piece goes first.
    const [next] = loose
      .map((piece) => ({ piece, ways: fits(polygons[piece], anchors) }))
      .filter(({ ways }) => ways.length)
      .sort((a, b) => b.ways[0].worth - a.ways[0].worth);
    for (const { shift } of next?.ways ?? []) {
      const found = tries-- > 0 && place(shiftedSome(poses, [next.piece], shift), [...placed, next.piece]);
      if (found) return found;
    }
    return undefined;
  };
  const found = gapsIn(start).length ? undefined : place(start, [0]);
  const onTheTable = found && shiftedSome(found, PIECES, shiftOntoTable(polygonsOf(found).flat()));
  return onTheTable && fitsTable(polygonsOf(onTheTable).flat()) ? onTheTable : undefined;
}

export interface Gap {
  piece: number;
  ends: [Point, Point];
}

/** For each island that is too far away to be pulled in, the shortest way to the largest part of the shape. */
export function gapsIn(poses: Pose[]): Gap[] {
  const polygons = polygonsOf(poses);
  const near = (piece: number): number[] =>
    PIECES.filter((other) => gapBetween(polygons[piece], polygons[other]) <= SETTLE_DISTANCE);
  const [main, ...islands] = PIECES.map((piece) => clusterOf(piece, near))
    .filter((cluster, piece) => Math.min(...cluster) === piece)
    .sort((a, b) => b.length - a.length);
  const shore = main.flatMap((piece) => restingPoints(polygons[piece]));
  return islands.map((island) =>
    island
      .flatMap((piece) =>
        restingPoints(polygons[piece]).flatMap((from) => shore.map((to): Gap => ({ piece, ends: [from, to] }))),
      )
      .reduce((best, gap) => (distance(...gap.ends) < distance(...best.ends) ? gap : best)),
  );
}
