// Flat pieces, drawn as blocks that are lit from the top left.
import { cornersOf, distance, edgesOf, offset, type Point, type Polygon, type Pose } from '../model/pieces';

const THICKNESS = 0.14;
const BEVEL = 0.09;

/** The paths of one block. Its face is exactly the piece, and its side hangs below. */
export interface Solid {
  face: string;
  side: string;
  shine: string;
}

export function pathOf(...polygons: Polygon[]): string {
  return polygons.map((polygon) => `M${polygon.flat().map((value) => value.toFixed(3))}z`).join('');
}

/** The corners must run clockwise. */
export function solidOf(polygon: Polygon, thickness: number = THICKNESS): Solid {
  const edges = edgesOf(polygon);
  const directions = edges.map(([from, to]) => offset(from, to).map((part) => part / distance(from, to)));
  const inner = polygon.map(([x, y], corner): Point => {
    const [[inX, inY], [outX, outY]] = [directions.at(corner - 1)!, directions[corner]];
    const reach = BEVEL / (inX * outY - inY * outX);
    return [x + (outX - inX) * reach, y + (outY - inY) * reach];
  });
  const lowered = ([x, y]: Point): Point => [x, y + thickness];
  const sides = edges.map(([from, to]) => [from, to, lowered(to), lowered(from)]);
  const bevels = edgesOf(inner).map(([from, to], edge) => [...edges[edge], to, from]);
  return {
    face: pathOf(polygon),
    side: pathOf(...sides.filter((_, edge) => directions[edge][0] < -0.1)),
    shine: pathOf(...bevels.filter((_, edge) => 2 * directions[edge][0] > directions[edge][1])),
  };
}

const drawn = new WeakMap<Pose, Solid>();

/** Remembered, so that a drag works out only the piece that moves. */
export function solidAt(pose: Pose, piece: number): Solid {
  if (!drawn.has(pose)) drawn.set(pose, solidOf(cornersOf(piece, pose)));
  return drawn.get(pose)!;
}

export const NO_SOLID: Solid = { face: '', side: '', shine: '' };

/** A piece under the lounge's shrinking weapon. Only its picture is smaller. */
export function shrunkAt(pose: Pose, piece: number): Solid {
  const corners = cornersOf(piece, pose).map(([x, y]): Point => [pose.x + (x - pose.x) / 3, pose.y + (y - pose.y) / 3]);
  return solidOf(corners, 0.06);
}
