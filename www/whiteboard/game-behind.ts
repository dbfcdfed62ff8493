// Finds a game that leads to a board, or the reason why none can. No DOM.
import { refuse, type Result } from '../../src/core/errors';
import {
  ALL_COLUMNS,
  CELLS,
  COLUMNS,
  landingCell,
  otherPlayer,
  type Board,
  type Player,
  type Rules,
} from '../../src/games/four-strength/model/board';
import { countOf, foursOn, type Picture } from './picture';

/** Takes coins off in turn, the last mover's first. `deadEnds` are the heights from which that fails. */
function movesTo(board: Board, tops: number[], last: Player, deadEnds: Set<string>): string | undefined {
  if (tops.every((top) => top >= CELLS)) return '';
  if (deadEnds.has(`${tops}`)) return undefined;
  for (const [index, top] of tops.entries()) {
    if (board[top] !== last) continue;
    const lower = tops.map((other) => (other === top ? top + COLUMNS : other));
    const before = movesTo(board, lower, otherPlayer(last), deadEnds);
    if (before !== undefined) return before + (index + 1);
  }
  deadEnds.add(`${tops}`);
  return undefined;
}

/** The moves of a game that is still open. Either colour may have begun it. A refusal's code is the key of its text. */
export function gameBehind({ board, next, moves }: Picture, rules: Rules): Result<string> {
  const last = otherPlayer(next);
  const lead = countOf(board, last) - countOf(board, next);
  if (foursOn(board, rules).length) return refuse('alreadyWon', 'There are four in a row already.');
  if (board.every(Boolean)) return refuse('boardFull', 'The board is full.');
  if (Math.abs(lead) > 1) return refuse('unevenCoins', 'One side has too many coins.');
  if (lead < 0) return refuse('wrongTurn', 'The side with more coins cannot be the one to move.');
  const tops = ALL_COLUMNS.map((column) => landingCell(board, column) + COLUMNS);
  return moves ?? movesTo(board, tops, last, new Set()) ?? refuse('noOrder', 'No order of turns stacks these coins.');
}
