// The `four-strength/engine` entry: synchronous, pure, and free of the DOM.
import type { Rules } from './model/board';
import { parsePosition, parseRules } from './model/notation';
import { publicState, type GameState } from './model/public-state';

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
