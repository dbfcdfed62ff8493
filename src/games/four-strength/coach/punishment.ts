import { optionsByAppeal } from '../engine/appeal';
import { beats, winningWithin, type Option } from '../engine/options';
import type { Thought } from '../engine/solver';
import { after, type Position } from '../model/position';
import { defence } from './chance';

const QUICK_TURNS = 6;
const QUICK_NODES = 4000;

/** The quickest win if it is a near one. Otherwise the move that is first proved to score at least `least`. */
function* attack(position: Position, least: number): Thought<Option> {
  const options = optionsByAppeal(position);
  for (let turns = 1; turns <= QUICK_TURNS; turns++) {
    const [quick] = yield* winningWithin(options, turns, QUICK_NODES);
    if (quick) return quick;
  }
  for (let effort = QUICK_NODES; options.some(({ upper }) => upper >= least); effort *= 2) {
    for (const option of options) if (yield* beats(option, least - 1, effort)) return option;
  }
  throw new Error(`There is no such win after ${position.moves}.`);
}

/** Plays a win out to its end, against a stubborn defence. The mover must be known to score at least `least`. */
export function* punishment(position: Position, least: number): Thought<Position> {
  while (position.status === 'playing') {
    const { column, lower } = yield* attack(position, least);
    least = lower;
    position = after(position, column);
    if (position.status === 'playing') position = after(position, yield* defence(position));
  }
  return position;
}
