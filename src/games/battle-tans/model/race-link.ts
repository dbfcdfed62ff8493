import type { Pose } from './pieces';

/** How a race in the lounge reaches into a table. */
export interface RaceLink {
  reversed: boolean;
  /** Filled in by the table. Moves the pieces without snapping; `held` is the one in the player's hand. */
  place?(change: (poses: Pose[], held?: number) => Pose[]): void;
}
