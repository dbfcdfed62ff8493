import type { Totals } from './tally';

export type Player = 1 | 2;

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export interface Scores {
  player1: number;
  player2: number;
  ties: number;
  canceled: number;
}

export function publicScores({ player1 = 0, player2 = 0, ties = 0, canceled = 0 }: Totals): Scores {
  return { player1, player2, ties, canceled };
}

/** The totals that a finished game adds to. Between two friends, either one's win counts toward a goal. */
export function resultTotals(winner: Player | null, computer: Player | undefined): string[] {
  return ['finished', winner ? `player${winner}` : 'ties', ...(winner && winner !== computer ? ['won'] : [])];
}
