import { area, FillRule, xor } from 'clipper2-ts';
import { cornersOf, gapBetween, KINDS, polygonsOf } from '../../src/games/battle-tans/model/pieces';

const SCALE = 1e6;

/** By polygon clipping: do these cover the same shape, once both are moved to the origin? */
export function coverTheSame(...arrangements) {
  const [first, second] = arrangements.map(polygonsOf).map((polygons) => {
    const [left, top] = [0, 1].map((axis) => Math.min(...polygons.flat().map((corner) => corner[axis])));
    return polygons.map((polygon) =>
      polygon.map(([x, y]) => ({ x: Math.round((x - left) * SCALE), y: Math.round((y - top) * SCALE) })),
    );
  });
  return Math.abs(xor(first, second, FillRule.NonZero).reduce((sum, path) => sum + area(path), 0)) / SCALE ** 2 < 1e-4;
}

/** The convex octagons of 16 half squares: a box with its corners cut, one for each shape. */
export function convexCandidates() {
  const shapes = new Map();
  const upTo = (most) => Array.from({ length: most + 1 }, (_, value) => value);
  for (const w of upTo(9)) {
    for (const h of upTo(w)) {
      const cuts = upTo(h).flatMap((a) =>
        upTo(h).flatMap((b) => upTo(h).flatMap((c) => upTo(h).map((d) => [a, b, c, d]))),
      );
      for (const [a, b, c, d] of cuts) {
        if (a + b > w || c + d > w || a + d > h || b + c > h || 2 * w * h - a * a - b * b - c * c - d * d !== 16)
          continue;
        const ring = [
          [a, 0],
          [w - b, 0],
          [w, b],
          [w, h - c],
          [w - c, h],
          [d, h],
          [0, h - d],
          [0, a],
        ];
        const polygon = ring.filter((corner, index) => `${corner}` !== `${ring[(index + 1) % 8]}`);
        shapes.set(shapeKey(polygon), polygon);
      }
    }
  }
  return [...shapes.values()];
}

/** Equal for congruent convex polygons. */
export function shapeKey(corners) {
  const lengths = corners.flatMap(([x, y]) => corners.map(([u, v]) => ((x - u) ** 2 + (y - v) ** 2).toFixed(3)));
  return lengths.sort().join();
}

/** Every way to fill a convex polygon on the unit grid, by exact cover of quarter squares. */
export function tilingsOf(polygon) {
  const quarters = [];
  for (let x = 0; x < 9; x++)
    for (let y = 0; y < 9; y++)
      quarters.push([x + 0.5, y + 0.2], [x + 0.8, y + 0.5], [x + 0.5, y + 0.8], [x + 0.2, y + 0.5]);
  const inside = quarters.filter((point) => gapBetween(polygon, [point]) < 0);
  const places = KINDS.map((kind, piece) => {
    const byMask = new Map();
    for (const flipped of kind === 'slant' ? [false, true] : [false]) {
      for (const turn of [0, 2, 4, 6]) {
        const [originX, originY] = cornersOf(piece, { x: 0, y: 0, turn, flipped })[0];
        for (let at = 0; at < 100; at++) {
          const pose = { x: (at % 10) - originX, y: Math.floor(at / 10) - originY, turn, flipped };
          const corners = cornersOf(piece, pose);
          if (corners.some((corner) => gapBetween(polygon, [corner]) > 1e-6)) continue;
          byMask.set(
            inside.reduce((mask, point, bit) => (gapBetween(corners, [point]) < 0 ? mask | (1 << bit) : mask), 0),
            pose,
          );
        }
      }
    }
    return [...byMask];
  });
  const fill = (piece, used) =>
    piece === 7
      ? [[]]
      : places[piece].flatMap(([mask, pose]) =>
          mask & used ? [] : fill(piece + 1, used | mask).map((rest) => [pose, ...rest]),
        );
  return fill(0, 0);
}
