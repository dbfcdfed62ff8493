import type { GameEventDetail } from '../../platform/events';
import type { Player } from './model/board';
import type { GameState } from './model/public-state';

/** The state of the game when the event fired. */
export interface StateDetail extends GameEventDetail, GameState {}

/** A coin that landed, and the state after it. */
export interface MoveDetail extends StateDetail {
  player: Player;
  /** 1 to 7 from the left. */
  column: number;
  /** 1 to 6 from the bottom. */
  row: number;
}
