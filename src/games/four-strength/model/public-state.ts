import type { Player, Rules } from './board';
import { legalColumns, playerToMove, winnerOf, type Position } from './position';

export interface GameState {
  status: 'playing' | 'won' | 'tie' | 'canceled';
  rules: Rules;
  /** The columns played, 1 to 7 from the left, as in "4453". */
  moves: string;
  turn: Player | null;
  winner: Player | null;
  /** The columns that `play` accepts now. */
  legalMoves: number[];
}

export function publicState(position: Position, canceled?: boolean): GameState {
  const status = canceled ? 'canceled' : position.status;
  return {
    status,
    rules: position.rules,
    moves: position.moves,
    turn: status === 'playing' ? playerToMove(position) : null,
    winner: winnerOf(position),
    legalMoves: canceled ? [] : legalColumns(position),
  };
}
