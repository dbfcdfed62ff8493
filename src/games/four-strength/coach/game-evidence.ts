// Which positions of the game on the board had help, and which are in My progress already.
import { seedFrom } from '../../../core/random';
import type { Rows } from '../../../core/rows';
import { CELLS } from '../model/board';
import type { Position } from '../model/position';
import type { Chance } from './chance';
import { withChance } from './record';

/** One position of one game, as a short number. Other games and learners reach the same position. */
export function momentOf(matchId: string, { board }: Position): number {
  return seedFrom(matchId + board.join('')) % 1e7;
}

export function withHelpAt(rows: Rows, moment: number): Rows {
  return { ...rows, helped: [moment] };
}

export function wasHelpedAt(rows: Rows, moment: number): boolean {
  return !!rows.helped?.includes(moment);
}

/** Counts what a move made of a chance, unless Undo has only led back to one that was counted. */
export function withMoveAt(rows: Rows, moment: number, chance: Chance, column: number, helped: boolean): Rows {
  const { counted = [] } = rows;
  if (counted.includes(moment)) return rows;
  const evidence = withChance(rows, chance.skill, chance.answers.includes(column), helped);
  return { ...evidence, counted: [...counted, moment].slice(-CELLS / 2) };
}
