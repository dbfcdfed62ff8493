// Pieces that a player has joined, so that they move and turn as one.
import type { Rows } from '../../../core/rows';
import { DRAFT_MARK } from './marks';
import {
  clusterOf,
  fitsTable,
  mirrored,
  neighboursOf,
  PIECES,
  polygonsOf,
  shiftedSome,
  shiftOntoTable,
  turned,
  type Pose,
} from './pieces';

export type Groups = number[][];

const rowOf = (table: number): string => (table === DRAFT_MARK ? 'draftJoined' : 'joined');

/** A row holds the table's mark, then each piece's group from 1, or 0. On another table it means nothing. */
export function groupsIn(rows: Rows, table: number): Groups {
  const [mark, ...numbers] = rows[rowOf(table)] ?? [];
  if (mark !== table) return [];
  return [...new Set(numbers)].filter(Boolean).map((number) => PIECES.filter((piece) => numbers[piece] === number));
}

export function withGroups(rows: Rows, table: number, groups: Groups): Rows {
  return {
    ...rows,
    [rowOf(table)]: [table, ...PIECES.map((piece) => 1 + groups.findIndex((group) => group.includes(piece)))],
  };
}

/** A piece and those that go with it. One that a hint or a weapon has moved away is no longer among them. */
export function groupOf(poses: Pose[], groups: Groups, piece: number): number[] {
  const members = groups.find((group) => group.includes(piece));
  if (!members) return [piece];
  const polygons = polygonsOf(poses);
  return clusterOf(piece, (next) => neighboursOf(polygons, next).filter((other) => members.includes(other)));
}

/** The table once one piece has been taken to a pose, and its group with it. A turn that would not fit changes nothing. */
export function carried(poses: Pose[], group: number[], piece: number, to: Pose): Pose[] {
  const from = poses[piece];
  const flips = from.flipped !== to.flipped;
  const steps = to.turn - (flips ? mirrored(from) : from).turn;
  const [cos, sin] = [Math.cos((steps * Math.PI) / 4), Math.sin((steps * Math.PI) / 4)];
  const moved = poses.map((pose, other) => {
    if (!group.includes(other)) return pose;
    const [right, down] = [(pose.x - from.x) * (flips ? -1 : 1), pose.y - from.y];
    const facing = turned(flips ? mirrored(pose) : pose, steps);
    return { ...facing, x: to.x + right * cos - down * sin, y: to.y + right * sin + down * cos };
  });
  const cornersIn = (table: Pose[]): [number, number][] =>
    polygonsOf(table)
      .filter((_, other) => group.includes(other))
      .flat();
  const kept = shiftedSome(moved, group, shiftOntoTable(cornersIn(moved)));
  return fitsTable(cornersIn(kept)) ? kept : poses;
}
