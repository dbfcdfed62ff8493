// What the lounge's weapons do to a table.
import { onTable, shifted, type Pose } from './pieces';

export type Effect = 'blackout' | 'wind' | 'reversal' | 'steal' | 'wander' | 'shrink';

/** One step of a wind that veers slowly. `held` is the piece in the player's hand. */
export function blown(poses: Pose[], held: number | undefined, step: number, random: () => number): Pose[] {
  const angle = step / 6 + 2 * Math.sin(step / 11);
  return poses.map((pose, piece) => {
    const speed = 0.03 + 0.1 * random();
    return piece === held ? pose : onTable(piece, shifted(pose, [speed * Math.cos(angle), speed * Math.sin(angle)]));
  });
}

/** One step of pieces that each stroll their own way. */
export function wandered(poses: Pose[], held: number | undefined, step: number): Pose[] {
  return poses.map((pose, piece) => {
    const angle = 2.4 * piece + (piece % 2 ? step : -step) / (8 + piece);
    return piece === held ? pose : onTable(piece, shifted(pose, [0.06 * Math.cos(angle), 0.06 * Math.sin(angle)]));
  });
}
