import { optionsByAppeal } from '../engine/appeal';
import { beats, findAbove, lookAhead, type Option } from '../engine/options';
import { probe, winScore, type Thought } from '../engine/solver';
import { otherPlayer } from '../model/board';
import { playerToMove, positionsOf, type Position } from '../model/position';
import { columnsOf } from './chance';
import { EXACT_FROM } from './hint';
import { threatsOf } from './threats';

export type Verdict = 'good' | 'missed-win' | 'missed-block' | 'gift' | 'mistake' | 'unknown';

export interface Judgement {
  /** Counts from 1. */
  ply: number;
  column: number;
  verdict: Verdict;
  /** Columns proved to score higher. Beside `unknown`, they are those that hold out longer against a forced loss. */
  better: number[];
  /** False only for `unknown`. */
  proven: boolean;
}

const OPENING_NODES = 40_000;

function* judge(position: Position, column: number, openingNodes: number): Thought<[Verdict, Option[]]> {
  const { moves } = position;
  const options = optionsByAppeal(position);
  const played = options.find((option) => option.column === column)!;
  const best = yield* lookAhead(options, 3);
  const bestIsBetter = played.upper < best[0].lower;
  if (best[0].lower === winScore(moves, 1)) return bestIsBetter ? ['missed-win', best] : ['good', []];
  if (bestIsBetter && played.upper === -winScore(played.moves, 1) && played.upper < 0) {
    return [threatsOf(position, otherPlayer(playerToMove(position))).length ? 'missed-block' : 'gift', best];
  }

  // Was there a win, or else a tie, and did the move keep it?
  const budget = moves.length < EXACT_FROM ? openingNodes : Infinity;
  let unsure = false;
  for (const guess of [0, -1]) {
    const keeps = yield* beats(played, guess, budget);
    if (keeps) break;
    const bound = yield* probe(moves, guess, budget);
    if (bound !== undefined && bound <= guess) continue;
    if (keeps === false && bound !== undefined) {
      yield* findAbove(options, guess, Infinity);
      for (const option of options) yield* beats(option, guess, budget / 4);
      return ['mistake', options.filter(({ lower }) => lower > guess)];
    }
    unsure = true;
  }
  return [unsure ? 'unknown' : 'good', bestIsBetter && played.upper < 0 ? best : []];
}

/** Judges each move of a game, from ply `first` on. */
export function* reviewOf(
  game: Position,
  first: number = 1,
  openingNodes: number = OPENING_NODES,
): Thought<Judgement[]> {
  const positions = positionsOf(game);
  const judgements: Judgement[] = [];
  // Backward, so that each search finds the later ones in the table.
  for (let ply = game.moves.length; ply >= first; ply--) {
    const column = Number(game.moves[ply - 1]);
    const [verdict, options] = yield* judge(positions[ply - 1], column, openingNodes);
    const better = verdict !== 'good' ? columnsOf(options) : [];
    judgements.unshift({ ply, column, verdict, better, proven: verdict !== 'unknown' });
  }
  return judgements;
}

/** The columns not proved worse than another: the answers to a position with no chance in it. */
export function* soundMoves(position: Position): Thought<number[]> {
  const options = optionsByAppeal(position);
  const best = yield* lookAhead(options, 3);
  for (const guess of [0, -1]) {
    for (const option of options)
      yield* beats(option, guess, position.moves.length < EXACT_FROM ? OPENING_NODES : Infinity);
    if (options.some(({ lower }) => lower > guess)) return columnsOf(options.filter(({ upper }) => upper > guess));
  }
  return columnsOf(best);
}
