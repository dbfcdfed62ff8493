import { linesThrough, otherPlayer } from '../model/board';
import { playerToMove, type Position } from '../model/position';
import { optionsOf, type Option } from './options';

// By the coins already in a line. A line of three counts no more than one of two: whether a
// player sees a win or a block is decided elsewhere.
const LINE_WORTH = [1, 3, 8, 8];

/** How good a cell looks at a glance: the lines it builds for the mover, and, by `caution`, those it spoils. */
export function appeal(position: Position, cell: number, caution: number): number {
  const me = playerToMove(position);
  let total = 0;
  for (const line of linesThrough(cell, position.rules)) {
    const [mine, yours] = [me, otherPlayer(me)].map(
      (player) => line.filter((at) => position.board[at] === player).length,
    );
    if (!yours) total += LINE_WORTH[mine];
    if (!mine) total += caution * LINE_WORTH[yours];
  }
  return total;
}

export function optionsByAppeal(position: Position): Option[] {
  return optionsOf(position).sort((a, b) => appeal(position, b.cell, 0.6) - appeal(position, a.cell, 0.6));
}
