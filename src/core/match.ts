import { isRefused, type Result } from './errors';
import type { Game, GameTypes } from './game';
import type { Codec } from './saved-record';

/** One game from start to end. Everything but `state` is saved; `state` comes back by replay. */
export interface Match<T extends GameTypes> {
  id: string;
  setup: T['setup'];
  moves: T['move'][];
  canceled?: true;
  state: T['state'];
}

export function isMatchId(value: unknown): value is string {
  return typeof value === 'string' && /^[a-z\d]{1,12}$/.test(value);
}

/** The match after these moves, or undefined if one of them is not legal. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  id: string,
  setup: T['setup'],
  rawMoves: unknown[],
): Match<T> | undefined {
  let state = game.start(setup);
  const moves: T['move'][] = [];
  for (const raw of rawMoves) {
    const move = game.parseMove(raw);
    if (move === undefined) return undefined;
    const result = game.play(state, move);
    if (isRefused(result)) return undefined;
    state = result.state;
    moves.push(move);
  }
  return { id, setup, moves, state };
}

export function startMatch<T extends GameTypes>(game: Game<T>, id: string, setup: T['setup']): Match<T> {
  return { id, setup, moves: [], state: game.start(setup) };
}

/** The match after a move, and what came of the move. */
export interface Turn<T extends GameTypes> {
  match: Match<T>;
  facts: T['fact'][];
}

export function playMove<T extends GameTypes>(game: Game<T>, match: Match<T>, move: T['move']): Result<Turn<T>> {
  const result = match.canceled ? { refused: 'game-over' } : game.play(match.state, move);
  if (isRefused(result)) return result;
  const moves = game.snapshots ? [move] : [...match.moves, move];
  return { match: { ...match, moves, state: result.state }, facts: result.facts };
}

/** The totals that a match adds one to; undefined while it goes on. */
export function matchOutcome<T extends GameTypes>(game: Game<T>, match: Match<T>): string[] | undefined {
  return match.canceled ? ['canceled'] : game.outcome(match.state, match.setup);
}

export function matchCodec<T extends GameTypes>(game: Game<T>): Codec<Match<T>> {
  return {
    print: ({ id, setup, moves, canceled }) => ({ id, setup, moves, canceled }),
    parse({ id, setup: rawSetup, moves, canceled }) {
      const setup = game.parseSetup(rawSetup);
      if (setup === undefined || !isMatchId(id) || !Array.isArray(moves)) return undefined;
      const match = replay(game, id, setup, moves);
      if (!match || canceled === undefined) return match;
      return canceled === true && !game.outcome(match.state, match.setup) ? { ...match, canceled } : undefined;
    },
  };
}
