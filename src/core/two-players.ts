import type { Goal } from './goal';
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

/** How strong an opponent is: `FRIEND`, or the computer's level from 1. */
export type Strength = number;
export const FRIEND: Strength = 0;
export const STRENGTHS: Strength[] = [FRIEND, 1, 2, 3, 4, 5, 6];
/** Games against this opponent count toward every goal. */
export const ANYONE = 'Any';

/** The totals that a finished game adds to. Between two friends, either one's win counts toward a goal. */
export function resultTotals(winner: Player | null, computer: Player | undefined, level: Strength = 1): string[] {
  const against = `Vs${computer ? level : FRIEND}`;
  const names = [`finished${against}`, 'finished'];
  if (!winner) return [...names, 'ties'];
  if (winner === computer) return [...names, `computer${winner}`, `player${winner}`];
  return [...names, ...(computer ? [`alone${winner}`] : []), `player${winner}`, `won${against}`, 'won'];
}

/** Does a game against this opponent count? `asked` is the one that the host set, if it set one. */
export function meetsGoal(opponent: Strength, asked: Strength | undefined): boolean {
  return asked === undefined || (asked === FRIEND ? opponent === FRIEND : opponent >= asked);
}

export function gamesTowardGoal(totals: Totals, goal: Goal, asked: Strength | undefined): number {
  const name = goal === 'win' ? 'won' : 'finished';
  if (asked === undefined) return totals[name] ?? 0;
  return sumOf(totals, `${name}Vs`, [ANYONE, ...STRENGTHS.filter((opponent) => meetsGoal(opponent, asked))]);
}

/**
 * Were all the wins on this side of the board made by the person whom the host named for it? The computer takes
 * either side, and so does the child who plays it, whose own side is `childSeat`. `unsided` wins could be anybody's.
 */
export function ownsAllWins(totals: Totals, seat: Player, childSeat: Player): boolean {
  return !totals.unsided && !totals[`computer${seat}`] && (seat === childSeat || !totals[`alone${seat}`]);
}

export function sumOf(totals: Totals, prefix: string, suffixes: (number | string)[]): number {
  return suffixes.reduce<number>((sum, suffix) => sum + (totals[prefix + suffix] ?? 0), 0);
}
