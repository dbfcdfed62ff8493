import { makesFigure, outlineCorners } from './outline';
import {
  AREAS,
  cornersOf,
  distance,
  EPSILON,
  gapBetween,
  mirrored,
  offset,
  PIECES,
  polygonsOf,
  shifted,
  shiftOntoTable,
  turned,
  type Point,
  type Pose,
} from './pieces';
import { shiftsBetween } from './snapping';

/** How far each piece may be from its place when all seven are pulled together. */
export const SETTLE_DISTANCE = 0.4;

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

/** The same for every way to make a figure, whichever way it faces. */
function spreadOf(poses: Pose[]): number {
  const middle = middleOf(poses);
  return poses.reduce((sum, { x, y }, piece) => sum + AREAS[piece] * distance(middle, [x, y]) ** 2, 0);
}

/** Do the pieces make the figure turned or mirrored? */
export function facesAnotherWay(poses: Pose[], figure: Pose[]): boolean {
  if (Math.abs(spreadOf(poses) / spreadOf(figure) - 1) > 0.15) return false;
  const turnAll = (all: Pose[]): Pose[] =>
    all.map((pose) => ({
      ...turned(pose, 1),
      x: (pose.x - pose.y) * Math.SQRT1_2,
      y: (pose.x + pose.y) * Math.SQRT1_2,
    }));
  const views = [poses, poses.map((pose) => ({ ...mirrored(pose), x: -pose.x }))];
  while (views.length < 16) views.push(turnAll(views.at(-2)!));
  return views.slice(1).some((view) => settled(view, figure));
}

/** Where the player let go of a piece, and where it snapped to. */
export interface Drop {
  aim: Pose;
  rest: Pose;
}

/** These poses, with each snap undone. Early snaps can pull a right answer too far apart to settle. */
export function behindSnaps(poses: Pose[], drops: Record<number, Drop | undefined>): Pose[] {
  return poses.map((pose, piece) =>
    JSON.stringify(pose) === JSON.stringify(drops[piece]?.rest) ? drops[piece]!.aim : pose,
  );
}
