// Collision: pieces push each other, as on a real table.
import { groupOf, type Groups } from './groups';
import {
  anyOverlap,
  fitsTable,
  movedBy,
  PIECES,
  polygonsOf,
  shiftedSome,
  TABLE,
  type Point,
  type Polygon,
  type Pose,
} from './pieces';

/** Every edge is square to one of these. */
const DIRECTIONS = Array.from({ length: 8 }, (_, step): Point => [
  Math.cos((step * Math.PI) / 4),
  Math.sin((step * Math.PI) / 4),
]);

/** Every half step of the way across the table, for a piece that is cornered. */
const ESCAPES = Array.from({ length: 2 * TABLE.width }, (_, step) => (step + 1) / 2);

/** The shortest shift that clears these obstacles and stays on the table. Against the rim, a piece slides out sideways. */
function wayOut(own: Polygon[], obstacles: Polygon[]): Point | undefined {
  const shifts = DIRECTIONS.flatMap(([right, down]) => {
    const along = (polygon: Polygon): number[] => polygon.map(([x, y]) => x * right + y * down);
    const justClear = own.flatMap((polygon) =>
      obstacles.map((obstacle) => Math.max(...along(obstacle)) - Math.min(...along(polygon))),
    );
    return [...justClear, ...ESCAPES].map((length): Point => [right * length, down * length]);
  });
  return shifts
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .find((shift) => {
      const moved = own.map((polygon) => movedBy(polygon, shift));
      return fitsTable(moved.flat()) && !anyOverlap(moved, obstacles);
    });
}

/** The table once these pieces have pushed aside whatever they lie on, which pushes the next in turn. */
export function pushedBy(poses: Pose[], pushers: number[], groups: Groups): Pose[] {
  const polygons = polygonsOf(poses);
  const obstacles = pushers.map((piece) => polygons[piece]);
  const hit = PIECES.find((piece) => !pushers.includes(piece) && anyOverlap([polygons[piece]], obstacles));
  if (hit === undefined) return poses;
  const outFor = (pieces: number[]): Point | undefined =>
    wayOut(
      pieces.map((piece) => polygons[piece]),
      obstacles,
    );
  const group = groupOf(poses, groups, hit).filter((piece) => !pushers.includes(piece));
  const together = outFor(group);
  // A group with nowhere to go comes apart.
  const moving = together ? group : [hit];
  return pushedBy(shiftedSome(poses, moving, together ?? outFor(moving) ?? [0, 0]), [...pushers, ...moving], groups);
}
