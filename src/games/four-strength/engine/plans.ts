// What level 6 knows without search, for the opening, where search would take too long.
import { BOOK } from './book-data';
import { boardKey, readBook } from './book-format';

/** A column for the position, or undefined where the plan says nothing. */
export type Plan = (moves: string) => number | undefined;

let book: Map<string, number> | undefined;

/** Wins for Player 1 under classic rules. */
export const classicPlan: Plan = (moves) => (book ??= readBook(BOOK)).get(boardKey(moves));

const PARTNERS: Record<string, number | undefined> = { 2: 3, 3: 2, 5: 6, 6: 5 };

/** Holds the tie for either player under straight rules, by pairing cells so that every line meets a pair. */
export const straightPlan: Plan = (moves) => {
  const height = (column: number): number => moves.split(String(column)).length - 1;
  const last = Number(moves.at(-1) ?? 4);
  if (moves.length % 2) return ([1, 6].includes(height(last)) && PARTNERS[last]) || last;
  return [last, 3, 5, 2, 6, 1, 7].find((column) => height(column) < 6);
};

/** A plan is sound only for a player who has kept to it from the first move. */
export function hasKeptTo(plan: Plan, moves: string): boolean {
  return [...moves].every((column, ply) => {
    if ((moves.length - ply) % 2) return true;
    const planned = plan(moves.slice(0, ply));
    return planned === undefined || planned === Number(column);
  });
}
