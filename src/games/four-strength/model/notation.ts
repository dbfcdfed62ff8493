import { gameError, quote, type GameError } from '../../../core/errors';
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

/** The error for a refused move; `ply` counts from 1. */
export function moveError(code: string, move: unknown, ply: number): GameError {
  return Object.assign(gameError(code, `Move ${ply} (${quote(move)}) is refused: ${CAUSES[code]}.`), { ply });
}

export function parseRules(value: unknown): Rules {
  const rules = RULES.find((name) => name === (tidyWord(value) || RULES[0]));
  if (!rules) throw gameError('invalid-rules', `Rules ${quote(value)} are unknown. Use ${RULES.join(' or ')}.`);
  return rules;
}

/** Plays out a game written as its columns: "4453", "4 4 5 3" or "4-4-5-3". */
export function parsePosition(moves: string, rules: Rules): Position {
  if (typeof moves !== 'string' || moves.length > MAX_NOTATION_LENGTH) {
    throw gameError('invalid-move', `Moves are text such as "4453", at most ${MAX_NOTATION_LENGTH} characters long.`);
  }
  let position = emptyPosition(rules);
  for (const symbol of tidyWord(moves).replace(/[ ,،.-]/g, '')) {
    const result = drop(position, Number(symbol));
    if ('refused' in result) throw moveError(result.refused, symbol, position.moves.length + 1);
    position = result.state;
  }
  return position;
}

/** Like `parsePosition`, for a game that must still have a move to play. */
export function parseOpenPosition(moves: string, rules: Rules): Position {
  const position = parsePosition(moves, rules);
  if (position.status === 'playing') return position;
  const ply = position.moves.length;
  throw Object.assign(gameError('game-over', `Move ${ply} (${quote(position.moves.at(-1))}) ends the game.`), { ply });
}

/** The plain form of a position to start from, or the error that refuses it. */
export function parseStart(moves: string, rules: Rules): string | GameError {
  try {
    return parseOpenPosition(moves, rules).moves;
  } catch (error) {
    return error as GameError;
  }
}
