import type { Result } from '../../../core/errors';
import type { Played } from '../../../core/game';
import {
  ALL_COLUMNS,
  CELLS,
  DIAGONALS,
  EMPTY_BOARD,
  landingCell,
  runsThrough,
  winningDirections,
  type Board,
  type Player,
  type Rules,
} from './board';

export interface Position {
  rules: Rules;
  /** The columns played, as in "4453". */
  moves: string;
  board: Board;
  status: 'playing' | 'won' | 'tie';
  /** The winning runs. One coin can finish several. */
  lines: number[][];
}

/** A coin landed; or it made a diagonal four, which the rules in force do not count. */
export type Fact = { type: 'drop'; player: Player; cell: number } | { type: 'diagonal'; lines: number[][] };

export function emptyPosition(rules: Rules): Position {
  return { rules, moves: '', board: EMPTY_BOARD, status: 'playing', lines: [] };
}

export function playerToMove({ moves }: Position): Player {
  return moves.length % 2 ? 2 : 1;
}

export function winnerOf({ status, moves }: Position): Player | null {
  return status !== 'won' ? null : moves.length % 2 ? 1 : 2;
}

export function legalColumns({ status, board }: Position): number[] {
  return status === 'playing' ? ALL_COLUMNS.filter((column) => !board[column - 1]) : [];
}

/** The cell of the latest coin; undefined on an empty board. */
export function lastCell({ moves, board }: Position): number | undefined {
  return moves ? landingCell(board, Number(moves.at(-1))) + ALL_COLUMNS.length : undefined;
}

/** Would a coin of this player in this cell make a four that counts? */
export function winsAt({ board, rules }: Position, cell: number, player: Player): boolean {
  return runsThrough(board, cell, player, winningDirections(rules)).length > 0;
}

export function drop(position: Position, column: number): Result<Played<Position, Fact>> {
  if (position.status !== 'playing') return { refused: 'game-over' };
  if (!ALL_COLUMNS.includes(column)) return { refused: 'invalid-move' };
  const cell = landingCell(position.board, column);
  if (cell < 0) return { refused: 'column-full' };

  const player = playerToMove(position);
  const board = position.board.map((owner, index) => (index === cell ? player : owner));
  const moves = position.moves + column;
  const lines = runsThrough(board, cell, player, winningDirections(position.rules));
  const status = lines.length ? 'won' : moves.length === CELLS ? 'tie' : 'playing';

  const facts: Fact[] = [{ type: 'drop', player, cell }];
  const diagonals = lines.length ? [] : runsThrough(board, cell, player, DIAGONALS);
  if (diagonals.length) facts.push({ type: 'diagonal', lines: diagonals });
  return { state: { rules: position.rules, moves, board, status, lines }, facts };
}

/** The position after a move that is known to be legal. */
export function after(position: Position, column: number): Position {
  return (drop(position, column) as Played<Position, Fact>).state;
}

/** The game at each point, from the empty board to now. */
export function positionsOf({ rules, moves }: Position): Position[] {
  const positions = [emptyPosition(rules)];
  for (const column of moves) positions.push(after(positions.at(-1)!, Number(column)));
  return positions;
}
