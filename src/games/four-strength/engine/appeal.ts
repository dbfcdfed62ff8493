import { columnOf, COLUMNS, otherPlayer, winningDirections } from '../model/board';
import { playerToMove, type Position } from '../model/position';

// By the coins already in a line. A line of three counts no more than one of two: whether a
// player sees a win or a block is decided elsewhere.
const LINE_WORTH = [1, 3, 8, 8];

/** How good a cell looks at a glance: the lines it builds for the mover, and, by `caution`, those it spoils. */
export function appeal(position: Position, cell: number, caution: number): number {
  const me = playerToMove(position);
  let total = 0;
  for (const [right, down] of winningDirections(position.rules)) {
    for (let first = -3; first <= 0; first++) {
      const owners = [0, 1, 2, 3].map((step) => {
        const column = columnOf(cell) + (first + step) * right;
        return column >= 1 && column <= COLUMNS
          ? position.board[cell + (first + step) * (right + down * COLUMNS)]
          : undefined;
      });
      if (owners.includes(undefined)) continue;
      const [mine, yours] = [me, otherPlayer(me)].map((player) => owners.filter((owner) => owner === player).length);
      if (!yours) total += LINE_WORTH[mine];
      if (!mine) total += caution * LINE_WORTH[yours];
    }
  }
  return total;
}
