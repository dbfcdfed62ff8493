import { ALL_COLUMNS, landingCell, linesThrough, type Player } from '../model/board';
import { after, playerToMove, winsAt, type Position } from '../model/position';

function playableCells({ board }: Position): number[] {
  return ALL_COLUMNS.map((column) => landingCell(board, column)).filter((cell) => cell >= 0);
}

/** The cells where this player would win with the next coin, whoever is to move. */
export function threatsOf(position: Position, player: Player): number[] {
  return playableCells(position).filter((cell) => winsAt(position, cell, player));
}

/** Can the opponent win with the coin that follows this legal move? */
export function losesAtOnce(position: Position, column: number): boolean {
  const next = after(position, column);
  return next.status === 'playing' && threatsOf(next, playerToMove(next)).length > 0;
}

/** The board as it would be with one more coin, whoever is to move. */
export function withCoin(position: Position, cell: number, player: Player): Position {
  const board = position.board.map((owner, at) => (at === cell ? player : owner));
  // Not a spread: some hosts' bundlers turn one into a helper, which the worker would not have.
  return Object.assign({}, position, { board });
}

/** The cells where a coin of this player would make two such threats at once. */
export function forksOf(position: Position, player: Player): number[] {
  return playableCells(position).filter((cell) => threatsOf(withCoin(position, cell, player), player).length > 1);
}

/** What to look at: the player's fullest open lines through a cell, or just the cell. */
export function linesToSee({ board, rules }: Position, cell: number, player: Player): number[] {
  const open = linesThrough(cell, rules).filter((line) => line.every((at) => !board[at] || board[at] === player));
  const coins = (line: number[]): number[] => line.filter((at) => board[at]);
  const most = Math.max(...open.map((line) => coins(line).length));
  return most > 0
    ? open
        .map(coins)
        .filter(({ length }) => length === most)
        .flat()
    : [cell];
}
