import type { Abilities, GameEventDetail } from '../../core/events';
import type { BossSkill } from './model/bosses';
import type { Icon, Swap } from './model/grid';

export type { ErrorCode } from '../../core/error-codes';
export type { GameError } from '../../core/errors';
export type { Goal, Progress } from '../../core/goal';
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
export type { Boss, BossSkill } from './model/bosses';
export type { Icon, Swap } from './model/grid';

/** Two neighbouring cells, 0 to 29 from the top left, row by row; or buying one more move. */
export type Move = Swap | 'extra-move';

export interface GameState {
  status: 'playing' | 'won' | 'lost' | 'canceled';
  /** The 30 cells from the top left, row by row. */
  grid: Icon[];
  round: number;
  /** Moves left before the battle. */
  wait: number;
  player: { health: number; maxHealth: number; energy: number; attack: number[]; defence: number[] };
  boss: { name: string; health: number; maxHealth: number; skill: BossSkill };
  /** What each side would lose if the battle were now. */
  forecast: { player: number; boss: number };
  /** The moves that `play` accepts now. */
  legalMoves: Move[];
}

export interface Scores {
  won: number;
  lost: number;
  canceled: number;
}

/** The state of the fight when the event fired. */
export interface StateDetail extends GameEventDetail, GameState {}

export interface ChangeDetail extends StateDetail, Abilities {}

/** A move, what came of it, and the state after it. */
export interface MoveDetail extends StateDetail {
  move: Move;
  /** Icons cleared, cascades included. */
  cleared: Record<Icon, number>;
  /** What each side lost, if the move brought on the battle. */
  battle: { player: number; boss: number } | null;
}
