import type { Player } from '../../../core/two-players';
import type { Card, Cards } from './cards';

export const MODES = ['junior', 'warm-up'] as const;
export type Mode = (typeof MODES)[number];

/** Player 1 attacks the line at +11, and Player 2 the one at −11. */
export const GOAL_LINE = 11;
export const SHOT_RANGE = 12;
export const MAX_HALF_TURNS = 100;

export type Playable = Card | 'free-kick';
export type Move = 'roll' | 'skip' | Playable | `trade-${Card}`;
export type Dice = [number, number];

/** The last three are a shot that waits for its answer. In Warm-Up it is named by its card. */
export type Phase = 'kick-off' | 'play' | 'shot' | 'shot-left' | 'shot-right';

export interface Setup {
  mode: Mode;
  halfTurns: number;
  seed: number;
  /** The computer is Player 2. */
  computer?: true;
}

export interface State {
  mode: Mode;
  halfTurns: number;
  /** Where the sequence of dice and draws stands. */
  seed: number;
  over: boolean;
  half: 1 | 2;
  /** Turns played in this half. */
  turns: number;
  /** Whose turn it is, and who has the ball. */
  player: Player;
  attacker: Player;
  phase: Phase;
  ball: number;
  goals: [number, number];
  dice: Dice;
  /** Player 1's, then Player 2's. Empty in Junior. */
  cards: Cards[];
  traded: boolean;
}

export type Call =
  'interception' | 'shot' | 'block' | 'goal' | 'turnover' | 'no-luck' | 'free-kick' | 'half-time' | 'skip' | 'trade';

export type Fact =
  | { type: 'card'; card: Playable }
  | { type: 'dice'; dice: Dice }
  | { type: 'run'; from: number; to: number }
  | { type: 'call'; call: Call };

export function direction(player: Player): number {
  return player === 1 ? 1 : -1;
}

export function linesToGoal({ ball, attacker }: Pick<State, 'ball' | 'attacker'>): number {
  return GOAL_LINE - ball * direction(attacker);
}

export function facesShot({ phase }: Pick<State, 'phase'>): boolean {
  return phase.startsWith('shot');
}

export function winnerOf({ over, goals: [first, second] }: State): Player | null {
  return !over || first === second ? null : first > second ? 1 : 2;
}
