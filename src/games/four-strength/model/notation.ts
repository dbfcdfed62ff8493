import { isRefused, orThrow, quote, refuse, type Refused, type Result } from '../../../core/errors';
import { tidyWord } from '../../../core/typed-text';
import { RULES, type Rules } from './board';
import { drop, emptyPosition, type Position } from './position';

/** Room for 42 moves with generous spacing. */
export const MAX_NOTATION_LENGTH = 500;

const CAUSES: Record<string, string> = {
  'invalid-move': 'a column is a number from 1 to 7',
  'column-full': 'that column is full',
  'game-over': 'the game is over',
  'not-your-turn': 'the other side is to move',
};

/** A move's refusal with its cause in words. `ply` counts from 1. */
export function refuseMove({ refused }: Refused, move: unknown, ply: number): Refused {
  return { refused, message: `Move ${ply} (${quote(move)}) is refused: ${CAUSES[refused]}.`, ply };
}

export function readRules(value: unknown): Result<Rules> {
  const rules = RULES.find((name) => name === (tidyWord(value) || RULES[0]));
  return rules ?? refuse('invalid-rules', `Rules ${quote(value)} are unknown. Use ${RULES.join(' or ')}.`);
}

/** Plays out a game written as its columns: "4453", "4 4 5 3" or "4-4-5-3". */
export function readPosition(moves: string, rules: Rules): Result<Position> {
  if (typeof moves !== 'string' || moves.length > MAX_NOTATION_LENGTH) {
    return refuse('invalid-move', `Moves are text such as "4453", at most ${MAX_NOTATION_LENGTH} characters long.`);
  }
  let position = emptyPosition(rules);
  for (const symbol of tidyWord(moves).replace(/[ ,،.-]/g, '')) {
    const result = drop(position, Number(symbol));
    if (isRefused(result)) return refuseMove(result, symbol, position.moves.length + 1);
    position = result.state;
  }
  return position;
}

/** Like `readPosition`, for a game that must still have a move to play. */
export function readOpenPosition(moves: string, rules: Rules): Result<Position> {
  const position = readPosition(moves, rules);
  if (isRefused(position) || position.status === 'playing') return position;
  const ply = position.moves.length;
  return { refused: 'game-over', message: `Move ${ply} (${quote(position.moves.at(-1))}) ends the game.`, ply };
}

/** For moves that are known to be legal. */
export function parsePosition(moves: string, rules: Rules): Position {
  return orThrow(readPosition(moves, rules));
}
