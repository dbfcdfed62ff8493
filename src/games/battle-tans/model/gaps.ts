// Where the pieces of a child's own shape are too far apart to be pulled together.
import { restingPoints } from './contact';
import { clusterOf, distance, gapBetween, PIECES, polygonsOf, type Point, type Pose } from './pieces';
import { SETTLE_DISTANCE } from './settling';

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
