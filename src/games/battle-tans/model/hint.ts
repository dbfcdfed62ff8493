import {
  cornersOf,
  distance,
  EPSILON,
  fitsTable,
  KINDS,
  PIECES,
  polygonsOf,
  shifted,
  type Point,
  type Pose,
} from './pieces';

function liesOn(piece: number, pose: Pose, place: Pose): boolean {
  const corners = cornersOf(piece, place);
  return cornersOf(piece, pose).every((corner) => corners.some((other) => distance(corner, other) < EPSILON));
}

/** For each place in a solution, the piece that lies on it, or -1. Twins can stand in for each other. */
function occupants(poses: Pose[], solution: Pose[]): number[] {
  return solution.map((place, index) =>
    PIECES.findIndex((piece) => KINDS[piece] === KINDS[index] && liesOn(piece, poses[piece], place)),
  );
}

/** One more piece of the figure, built on to the child's own work unless the figure is `pinned` by a guide. */
export function hintFor(poses: Pose[], figure: Pose[], pinned: boolean): { piece: number; pose: Pose } {
  const shifts = pinned ? [] : poses.flatMap(({ x, y }) => figure.map((place): Point => [x - place.x, y - place.y]));
  const done = (solution: Pose[]): number => occupants(poses, solution).filter((piece) => piece >= 0).length;
  const solution = shifts
    .map((shift) => figure.map((place) => shifted(place, shift)))
    // One piece alone fits anywhere, so it says nothing about where the child is building.
    .filter((moved) => done(moved) > 1 && fitsTable(polygonsOf(moved).flat()))
    .reduce((best, moved) => (done(moved) > done(best) ? moved : best), figure);
  const taken = occupants(poses, solution);
  const place = taken.indexOf(-1);
  return {
    piece: PIECES.find((piece) => KINDS[piece] === KINDS[place] && !taken.includes(piece))!,
    pose: solution[place],
  };
}
