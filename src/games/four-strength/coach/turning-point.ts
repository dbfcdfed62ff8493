import { optionsByAppeal } from '../engine/appeal';
import { beats, findAbove, survivingFor, type Option } from '../engine/options';
import { probe, type Thought } from '../engine/solver';
import { positionsOf, type Position } from '../model/position';
import { columnsOf } from './chance';

/** The move with which a game was lost. */
export interface TurningPoint {
  /** Counts from 1. */
  ply: number;
  column: number;
  /** Columns that avoid that loss, the most natural first. */
  better: number[];
  /** Each better column is proved to hold at least a tie. Otherwise they only hold out longer. */
  saves: boolean;
}

/** From this move on, search always runs to the end of the game. */
const EXACT_FROM_PLY = 15;
/** Budgets are in nodes, so that a game has the same turning point on any device. */
const PROOF_NODES = 300_000;
const SIGHT_NODES = 40_000;
/** How many of the winner's turns the coach looks ahead. It looks further only if it has found nothing. */
const SIGHTS = [4, 5, 6, 8, 10, 13];

export interface Loss {
  point: TurningPoint;
  /** The winner is known to score at least this after that move. */
  winnerScores: number;
}

interface Turn {
  ply: number;
  options: Option[];
  played: Option;
}

/** The loser's turns, the last one first. */
function losersTurns(game: Position, firstPly: number): Turn[] {
  const positions = positionsOf(game);
  const turns: Turn[] = [];
  for (let ply = game.moves.length - 1; ply >= firstPly; ply -= 2) {
    const options = optionsByAppeal(positions[ply - 1]);
    turns.push({ ply, options, played: options.find(({ column }) => column === Number(game.moves[ply - 1]))! });
  }
  return turns;
}

function lossAt({ ply, played }: Turn, better: Option[], saves: boolean): Loss {
  const point = { ply, column: played.column, better: columnsOf(better), saves };
  return { point, winnerScores: Math.max(1, -played.upper) };
}

/** The moves that are proved to hold at least a tie, in a position known to have one. A win at once stands alone. */
function* savingMoves({ options, played }: Turn): Thought<Option[]> {
  const wins = options.filter((option) => option.lower === option.upper && option.lower > 0);
  if (wins.length) return wins;
  const others = options.filter((option) => option !== played);
  yield* findAbove(others, -1, Infinity);
  for (const option of others) yield* beats(option, -1, SIGHT_NODES);
  return others.filter(({ lower }) => lower >= 0);
}

/** Goes back until the loser was not yet lost. It gives up where an early position is too hard to settle. */
function* provedPoint(game: Position, turns: Turn[]): Thought<Loss | undefined> {
  for (const turn of turns) {
    const bound = yield* probe(
      game.moves.slice(0, turn.ply - 1),
      -1,
      turn.ply < EXACT_FROM_PLY ? PROOF_NODES : Infinity,
    );
    if (bound === undefined) return undefined;
    if (bound >= 0) return lossAt(turn, yield* savingMoves(turn), true);
  }
  return undefined;
}

/** The last move that walked into a forced loss within sight, which another move avoided. */
function* seenPoint(turns: Turn[]): Thought<Loss | undefined> {
  for (const sight of SIGHTS) {
    for (const turn of turns) {
      if ((yield* survivingFor([turn.played], sight, SIGHT_NODES)).length) continue;
      const better = yield* survivingFor(turn.options, sight, SIGHT_NODES);
      if (better.length) return lossAt(turn, better, false);
    }
  }
  return undefined;
}

/** Undefined unless the game has a loser, with such a move from ply `firstPly` on. */
export function* turningPointOf(game: Position, firstPly: number = 1): Thought<Loss | undefined> {
  if (game.status !== 'won') return undefined;
  const turns = losersTurns(game, firstPly);
  return (yield* provedPoint(game, turns)) ?? (yield* seenPoint(turns));
}
