import type { Refused } from '../../../core/game';
import type { TextKey } from '../locales/en';
import type { Player } from '../model/board';
import type { Position } from '../model/position';

/** A toolbar button: its part's name, its text, and what it does. */
export type Action = [name: string, label: TextKey, onPress: () => void, primary?: boolean, cost?: TextKey];

/** Everything that the screen shows for one moment. */
export interface Scene {
  position: Position;
  status: string;
  /** Whose coin stands beside the status. */
  player?: Player | null;
  note?: string;
  /** The board takes a press now. */
  open?: boolean;
  /** Cells to look at, and the cell that an arrow points to. */
  look?: number[];
  point?: number;
  /** Coins after this many fall one by one, as a line of play. */
  playedOutFrom?: number;
  /** Diagonals that do not count. */
  dotted?: number[][];
  actions: (Action | false | 0 | undefined)[];
}

/** Something that has the board: the game itself, a puzzle, a look back. */
export interface Activity {
  scene(): Scene;
  /** It has the board now, perhaps again. Any search or timer from before has been dropped. */
  start?(): void;
  /** A column pressed while the scene is open. */
  press?(column: number): Refused | void;
  /** `getState()` and `play()` mean this activity, not the saved game. */
  readonly ownsBoard?: boolean;
  /** The computer's side, on a board of its own. */
  readonly computer?: Player;
}
