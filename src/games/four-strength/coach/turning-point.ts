import { optionsByAppeal } from '../engine/appeal';
import { beats, findAbove, survivingFor, type Option } from '../engine/options';
import { nodes } from '../engine/search';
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
/** Budgets are in nodes, so that a game has the same turning point on any device. A game's proofs share this one. */
const PROOF_NODES = 3_000_000;
const SIGHT_NODES = 40_000;
/** How many of the winner's turns the coach looks ahead. It looks further only if it has found nothing. */
const SIGHTS = [4, 5, 6, 8, 10, 13];
/** The puzzles teach a child to see a win in three. A slip within a shorter sight is shown only if there is no other. */
const CHILDS_SIGHTS = [3, 2, 1];

export interface Loss {
  point: TurningPoint;
  /** The winner is known to score at least this after that move. */
  winnerScores: number;
  /** The winner is known to have had a forced win before it. */
  wasLost: boolean;
}

interface Turn {
  ply: number;
  options: Option[];
  played: Option;
  wasLost?: true;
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

function lossAt({ ply, played, wasLost }: Turn, better: Option[], saves: boolean): Loss {
  const point = { ply, column: played.column, better: columnsOf(better), saves };
  return { point, winnerScores: Math.max(1, -played.upper), wasLost: !!wasLost };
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

/** Goes back until the loser was not yet lost. It gives up where the early positions are too hard to settle. */
function* provedPoint(game: Position, turns: Turn[]): Thought<Loss | undefined> {
  let budget = PROOF_NODES;
  for (const turn of turns) {
    const isEarly = turn.ply < EXACT_FROM_PLY;
    const nodesBefore = nodes;
    const bound = yield* probe(game.moves.slice(0, turn.ply - 1), -1, isEarly ? budget : Infinity);
    if (bound === undefined) return undefined;
    if (bound >= 0) return lossAt(turn, yield* savingMoves(turn), true);
    turn.wasLost = true;
    if (isEarly) budget -= nodes - nodesBefore;
  }
  return undefined;
}

/** The last move that walked into a forced loss within sight, which another move avoided. */
function* seenPoint(turns: Turn[], sights: number[]): Thought<Loss | undefined> {
  for (const sight of sights) {
    for (const turn of turns) {
      if ((yield* survivingFor([turn.played], sight, SIGHT_NODES)).length) continue;
      const better = yield* survivingFor(turn.options, sight, SIGHT_NODES);
      if (better.length) return lossAt(turn, better, false);
    }
  }
  return undefined;
}

/**
 * The loser's moves that are worth showing, from ply `firstPly` on. The first lost the game, if that is proved. Where
 * the win that it allowed is too long for a child to see, the second is the last slip that she could have seen.
 */
export function* lossesIn(game: Position, firstPly: number = 1): Thought<Loss[]> {
  const turns = game.status === 'won' ? losersTurns(game, firstPly) : [];
  const proved = yield* provedPoint(game, turns);
  if (!proved) {
    const seen = yield* seenPoint(turns, SIGHTS);
    return seen ? [seen] : [];
  }
  const at = turns.findIndex(({ ply }) => ply === proved.point.ply);
  const isHidden = (yield* survivingFor([turns[at].played], CHILDS_SIGHTS[0])).length > 0;
  const slip = isHidden && (yield* seenPoint(turns.slice(0, at), CHILDS_SIGHTS));
  return slip ? [proved, slip] : [proved];
}
