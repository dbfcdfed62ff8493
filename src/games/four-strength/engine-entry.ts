// The `four-strength/engine` entry: synchronous, pure, and free of the DOM.
import { gameError, quote } from '../../core/errors';
import { exactScore, finish, withTable } from './engine/solver';
import type { Rules } from './model/board';
import { LEVELS } from './model/game';
import { parseOpenPosition, parsePosition, parseRules } from './model/notation';
import { publicState, type GameState } from './model/public-state';
import { thoughts } from './thoughts';

export type { GameError } from '../../core/errors';
export type { Player, Rules } from './model/board';
export type { GameState } from './model/public-state';

export interface EngineOptions {
  /** Default `straight`. */
  rules?: Rules;
}

/** The game after these moves, as the element's `getState()` gives it. */
export function stateOf(moves: string, { rules }: EngineOptions = {}): GameState {
  return publicState(parsePosition(moves, parseRules(rules)));
}

/**
 * The exact score for the player to move: 0 is a tie, +k a win with that player's (22 − k)th coin,
 * and −k the same for the opponent. With fewer than about eight coins it can take minutes.
 */
export function solve(moves: string, { rules }: EngineOptions = {}): number {
  const position = parseOpenPosition(moves, parseRules(rules));
  return finish(withTable(position.rules, exactScore(position.moves)));
}

export interface MoveOptions extends EngineOptions {
  /** 1 to 6; default 2. */
  level?: number;
  /** The same seed and moves always give the same column. Default 0. */
  seed?: number | string;
}

/** The column that the computer plays. */
export function chooseMove(moves: string, { rules, level = 2, seed = 0 }: MoveOptions = {}): number {
  const known = LEVELS.find((candidate) => candidate === Number(level));
  if (!known) throw gameError('invalid-level', `Level ${quote(level)} is unknown. Use 1 to ${LEVELS.length}.`);
  return finish(thoughts.move(parseOpenPosition(moves, parseRules(rules)), known, String(seed)));
}
