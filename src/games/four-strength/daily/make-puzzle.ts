import { chanceIn } from '../coach/chance';
import { hintFits, isClear } from '../coach/fair-puzzle';
import { adviceFor } from '../coach/hint';
import { computerMove } from '../engine/levels';
import type { Thought } from '../engine/solver';
import { after, type Position } from '../model/position';
import type { Skill } from '../model/skills';

/** A kind of puzzle. More coins hide the answer better. */
export interface Order {
  skill: Skill;
  coins: number;
}

/** A position that takes longer to prove is passed over: the next game is cheaper. */
const PROOF_NODES = 60_000;
/** The number of coins may be off by two at first, and by one more after this many games. */
const GAMES_A_COIN = 25;

function* isFair(position: Position, skill: Skill): Thought<boolean> {
  const chance = yield* chanceIn(position);
  if (chance?.skill !== skill) return false;
  return (yield* isClear(position, chance, PROOF_NODES)) && (yield* hintFits(position, chance));
}

/** Her own chance is worth another look even in a game that was lost anyway, so long as the hint agrees with it. */
function* isWorthRepeating(position: Position): Thought<boolean> {
  const chance = yield* chanceIn(position);
  return !!chance && chance.answers.includes((yield* adviceFor(position)).column);
}

/** Plays seeded games between the weaker animals, until one has a fair puzzle of this kind. */
function* makePuzzle(empty: Position, { skill, coins }: Order, seed: string): Thought<Position> {
  for (let game = 0; ; game++) {
    const leeway = 2 + Math.floor(game / GAMES_A_COIN);
    let position = empty;
    while (position.status === 'playing' && position.moves.length <= coins + leeway) {
      if (position.moves.length >= coins - leeway && (yield* isFair(position, skill))) return position;
      // Only the weaker one leaves a win open, and only the stronger one lasts long.
      const level = skill === 'win' && position.moves.length >= coins - leeway ? 1 : 2 + (game % 3 ? 1 : 0);
      position = after(position, yield* computerMove(position, level, `${seed} ${game}`));
      yield;
    }
  }
}

/** The first of the `missed` chances that is worth repeating, or else a new puzzle to order. */
export function* nextPuzzle(empty: Position, order: Order, seed: string, missed: Position[]): Thought<Position> {
  for (const position of missed) if (yield* isWorthRepeating(position)) return position;
  return yield* makePuzzle(empty, order, seed);
}
