import { landingCell } from '../model/board';
import { legalColumns, playerToMove, winsAt, type Position } from '../model/position';
import { probe, winScore, type Thought } from './solver';

/** One legal move, with what search has proved so far about the mover's score after it. */
export interface Option {
  column: number;
  cell: number;
  /** The game with this move played. */
  moves: string;
  lower: number;
  upper: number;
}

export function optionsOf(position: Position): Option[] {
  const player = playerToMove(position);
  const best = winScore(position.moves, 1);
  return legalColumns(position).map((column) => {
    const cell = landingCell(position.board, column);
    const wins = winsAt(position, cell, player);
    return { column, cell, moves: position.moves + column, lower: wins ? best : -22, upper: wins ? best : best - 1 };
  });
}

/** Does this move score above `guess`? Undefined if `budget` nodes did not settle it. */
export function* beats(option: Option, guess: number, budget?: number): Thought<boolean | undefined> {
  if (option.lower <= guess && option.upper > guess) {
    const bound = yield* probe(option.moves, ~guess, budget);
    if (bound === undefined) return undefined;
    if (bound > ~guess) option.upper = -bound;
    else option.lower = -bound;
  }
  return option.lower > guess;
}

/** The options that win by force within this many of the mover's turns. */
export function* winningWithin(options: Option[], turns: number, budget?: number): Thought<Option[]> {
  const found: Option[] = [];
  for (const option of options) {
    if (yield* beats(option, Math.max(0, winScore(option.moves.slice(1), turns) - 1), budget)) found.push(option);
  }
  return found;
}

/** The options not shown to lose by force within this many of the opponent's turns. */
export function* survivingFor(options: Option[], turns: number, budget?: number): Thought<Option[]> {
  const found: Option[] = [];
  for (const option of options) {
    if ((yield* beats(option, -Math.max(1, winScore(option.moves, turns)), budget)) !== false) found.push(option);
  }
  return found;
}

/** Looks ever further ahead. Gives the quickest wins if there are any, and else the moves that hold out longest. */
export function* lookAhead(options: Option[], turns: number, budget?: number): Thought<Option[]> {
  for (let turn = 1; turn <= turns; turn++) {
    const wins = yield* winningWithin(options, turn, budget);
    if (wins.length) return wins;
    const survivors = yield* survivingFor(options, turn, budget);
    if (!survivors.length) break;
    options = survivors;
  }
  return options;
}

/** A move that scores above `guess`, if `budget` nodes show that there is one. Earlier options are preferred. */
export function* findAbove(options: Option[], guess: number, budget: number): Thought<Option | undefined> {
  const bound = yield* probe(options[0].moves.slice(0, -1), guess, budget);
  if (bound === undefined || bound <= guess) return undefined;
  // The table now holds the proof, so the move that it rests on is found again at once.
  for (let effort = 4000; options.some(({ upper }) => upper > guess); effort *= 2) {
    for (const option of options) if (yield* beats(option, guess, effort)) return option;
  }
  return undefined;
}
