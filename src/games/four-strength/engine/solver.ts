import type { Rules } from '../model/board';
import { cellsInFours, completions, countDiagonals, FLOOR, LEFT, RIGHT, rightHalf } from './bitboard';
import { limitNodes, nodes, search } from './search';
import { closeTable, growTable, openTable } from './table';

/** Work that pauses often, so that a page's main thread can run it between frames. */
export type Thought<Result> = Generator<void, Result, void>;

const SLICE_NODES = 1500;

/** The score of winning with the mover's `turns`-th coin from now. */
export function winScore(moves: string, turns: number): number {
  return ((45 - moves.length) >> 1) - turns;
}

/** Runs a thought with an empty table. Only one may be under way at a time. */
export function* withTable<Result>(rules: Rules, thought: Thought<Result>): Thought<Result> {
  countDiagonals(rules === 'classic');
  openTable();
  try {
    return yield* thought;
  } finally {
    closeTable();
  }
}

export function finish<Result>(thought: Thought<Result>): Result {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}

/**
 * Compares the mover's score with `guess`: gives a lower bound above it, or an upper bound that is
 * not, or undefined when `budget` nodes did not settle it. Nobody may have won already.
 */
export function* probe(moves: string, guess: number, budget: number = Infinity): Thought<number | undefined> {
  const mine = [0, 0];
  const all = [0, 0];
  for (const move of moves) {
    const column = Number(move) - 1;
    mine[0] ^= all[0];
    mine[1] ^= all[1];
    all[column >> 2] |= all[column >> 2] + (1 << (7 * (column & 3)));
  }
  const [myLeft, myRight] = mine;
  const [allLeft, allRight] = all;
  const [yourLeft, yourRight] = [myLeft ^ allLeft, myRight ^ allRight];
  if ((completions(myLeft, myRight) & (allLeft + FLOOR)) | (rightHalf & (allRight + FLOOR))) return winScore(moves, 1);
  const halves = [
    completions(yourLeft, yourRight) & ~allLeft,
    rightHalf & ~allRight,
    cellsInFours(LEFT ^ yourLeft, RIGHT ^ yourRight),
    rightHalf,
    cellsInFours(LEFT ^ myLeft, RIGHT ^ myRight),
    rightHalf,
  ] as const;

  // Each slice starts from the top again, and the table takes it straight back to where it was.
  for (const end = nodes + budget; nodes < end; yield) {
    const limit = nodes + SLICE_NODES;
    limitNodes(limit);
    growTable();
    const bound = search(moves.length, guess, myLeft, myRight, allLeft, allRight, ...halves);
    if (nodes <= limit) return bound;
  }
  return undefined;
}

/** The exact score for the player to move. */
export function* exactScore(moves: string): Thought<number> {
  let lower = -winScore(moves + '?', 1);
  let upper = winScore(moves, 1);
  while (lower < upper) {
    // The far ends first: a quick win is cheap to find or to rule out.
    const middle = (lower + upper) >> 1;
    const guess = Math.min(upper - 1, middle < 0 ? Math.min(middle, (lower / 2) | 0) : Math.max(middle, upper >> 1));
    const bound = (yield* probe(moves, guess))!;
    if (bound > guess) lower = bound;
    else upper = bound;
  }
  // Adding 0 turns -0 into 0.
  return lower + 0;
}
