// The exact answer check. Pieces that meet properly have their corners on the lattice of numbers
// (a + b√2)/2, so an arrangement can be compared in whole numbers, with no tolerance on area.
import { distance, edgesOf, EPSILON, offset, polygonsOf, type Point, type Pose } from './pieces';

export const LATTICE_LIMIT = 60;

/** a and b of x, then of y. */
export type LatticePoint = number[];

function latticeNumber(value: number): number[] {
  for (let b = -LATTICE_LIMIT; b <= LATTICE_LIMIT; b++) {
    const a = 2 * value - b * Math.SQRT2;
    if (Math.abs(a - Math.round(a)) < EPSILON) return [Math.round(a) + 0, b];
  }
  return [];
}

export function toLattice(point: Point): LatticePoint | undefined {
  const numbers = point.flatMap(latticeNumber);
  return numbers.length === 4 ? numbers : undefined;
}

export function fromLattice([ax, bx, ay, by]: LatticePoint): Point {
  return [(ax + bx * Math.SQRT2) / 2, (ay + by * Math.SQRT2) / 2];
}

interface Mark {
  at: Point;
  lattice: LatticePoint;
  /** One of the four directions that a line can have. */
  line: number;
  count: number;
}

/**
 * Each edge adds 1 where it starts and takes 1 where it ends, on its own line. Edges that two pieces
 * share run opposite ways and cancel, whatever their lengths, which leaves the corners of the outline
 * and of its holes. An overlap leaves marks of its own, so it cannot pass.
 */
function marksOf(poses: Pose[]): Mark[] | undefined {
  const polygons = polygonsOf(poses);
  const marks = new Map<string, Mark>();
  for (const [from, to] of polygons.flatMap(edgesOf)) {
    const [right, down] = offset(from, to);
    const line = (Math.round(Math.atan2(down, right) / (Math.PI / 4)) + 8) % 4;
    for (const at of [from, to]) {
      const lattice = toLattice(offset(polygons[0][0], at));
      if (!lattice) return undefined;
      const key = `${lattice} ${line}`;
      marks.set(key, { at, lattice, line, count: (marks.get(key)?.count ?? 0) + (at === from ? 1 : -1) });
    }
  }
  return [...marks.values()].filter(({ count }) => count);
}

/** The same for any two arrangements that cover the same shape, wherever they lie. */
export function signatureOf(poses: Pose[]): string | undefined {
  const marks = marksOf(poses);
  if (!marks) return undefined;
  const least = [0, 1, 2, 3].map((part) => Math.min(...marks.map(({ lattice }) => lattice[part])));
  return marks
    .map(({ lattice, line, count }) => [...lattice.map((value, part) => value - least[part]), line, count].join())
    .sort()
    .join(' ');
}

export function makesFigure(poses: Pose[], figure: Pose[]): boolean {
  const signature = signatureOf(poses);
  return signature !== undefined && signature === signatureOf(figure);
}

export function outlineCorners(figure: Pose[]): Point[] {
  const points = marksOf(figure)!.map(({ at }) => at);
  return points.filter((point, index) => points.findIndex((other) => distance(point, other) < EPSILON) === index);
}
