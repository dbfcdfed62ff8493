// What the lounge's weapons do to a table.
import { onTable, shifted, type Pose } from './pieces';

export type Effect = 'blackout' | 'wind' | 'reversal';

/** One step of a wind that veers slowly. `held` is the piece in the player's hand. */
export function blown(poses: Pose[], held: number | undefined, step: number, random: () => number): Pose[] {
  const angle = step / 6 + 2 * Math.sin(step / 11);
  return poses.map((pose, piece) => {
    const speed = 0.03 + 0.1 * random();
    return piece === held ? pose : onTable(piece, shifted(pose, [speed * Math.cos(angle), speed * Math.sin(angle)]));
  });
}
