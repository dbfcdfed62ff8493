import type { Abilities, GameEventDetail } from '../../core/events';
import type { Pose } from './model/pieces';

export type { ErrorCode } from '../../core/error-codes';
export type { GameError } from '../../core/errors';
export type { Goal, Progress, Scoring } from '../../core/goal';
export type { SaveStorage } from '../../core/saved-record';
export type { Controls, Theme } from '../../runtime/options';
export type {
  Abilities,
  ActionsDetail,
  ErrorDetail,
  HostAction,
  ProgressDetail,
  ProgressReport,
} from '../../core/events';
export type { Strings } from './texts';
export type { Pose } from './model/pieces';

export type Guide = 'none' | 'outline' | 'lines';

/**
 * Puts down a piece: 0 and 1 are the big triangles, 2 the medium one, 3 the square, 4 the parallelogram,
 * 5 and 6 the small triangles. The table is 12 by 9 sides of the square. What is left out stays as it is.
 */
export interface Move extends Partial<Pose> {
  piece: number;
}

export interface GameState {
  status: 'playing' | 'won' | 'canceled';
  /** Ids or codes: one, or five in a Fast Five. */
  puzzles: string[];
  /** The one on the table. */
  puzzle: string;
  solved: number;
  poses: Pose[];
  /** Milliseconds played, up to the last save. */
  elapsed: number;
  hinted: boolean;
}

export interface Scores {
  singles: number;
  fives: number;
  canceled: number;
  /** Up to ten times in milliseconds, the fastest first, by figure's id or `fastFive`. */
  best: Record<string, number[]>;
}

export interface PuzzleInfo {
  id: string;
  /** In the element's language. */
  name: string;
  /** 1 to 3, from easy to hard. */
  grade: number;
  /** One way to solve it, in the order of the pieces. */
  solution: Pose[];
}

/** The state of the game when the event fired. */
export interface StateDetail extends GameEventDetail, GameState {}

export interface ChangeDetail extends StateDetail, Abilities {}

export type MenuDetail = GameEventDetail;

/** The piece that was put down, and the state after it. */
export interface MoveDetail extends StateDetail {
  piece: number;
}
