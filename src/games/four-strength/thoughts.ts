// Everything that needs search. The build bundles this file apart, so that it can run in a worker.
import { computerMove } from './engine/levels';
import { withTable, type Thought } from './engine/solver';
import type { Position } from './model/position';

export const thoughts = {
  move: (position: Position, level: number, seed: string): Thought<number> =>
    withTable(position.rules, computerMove(position, level, seed)),
};
