import type { Player } from '../../core/two-players';
import type { Abilities, GameEventDetail } from '../../core/events';
import type { Fact, Mode, Move, Phase, Playable } from './model/state';

export type { ErrorCode } from '../../core/error-codes';
export type { GameError } from '../../core/errors';
export type { Goal, Progress } from '../../core/goal';
export type { Player, Scores } from '../../core/two-players';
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
export type { Opponent } from '../../runtime/seats';
export type { Strings } from './texts';
export type { Card } from './model/cards';
export type { Call, Dice, Fact, Mode, Move, Phase, Playable } from './model/state';

export interface GameState {
  status: 'playing' | 'won' | 'tie' | 'canceled';
  mode: Mode;
  turn: Player | null;
  winner: Player | null;
  half: 1 | 2;
  /** In this half. A shot is played out even at 0. */
  turnsLeft: number;
  phase: Phase;
  possession: Player;
  /** −11 to 11. Player 1 attacks 11. */
  ball: number;
  /** Player 1's, then Player 2's. */
  goals: [number, number];
  /** The cards of the player to move, Free Kicks too. Never the computer's. */
  hand: Playable[];
  /** The moves that `play` accepts now. */
  legalMoves: Move[];
}

/** The state of the match when the event fired. */
export interface StateDetail extends GameEventDetail, GameState {}

export interface ChangeDetail extends StateDetail, Abilities {}

/** A move, what came of it in order, and the state after it. */
export interface MoveDetail extends StateDetail {
  player: Player;
  move: Move;
  facts: Fact[];
}
