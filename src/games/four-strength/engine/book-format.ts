// A book is a tree of Player 1's winning moves under classic rules, written depth first. Each entry
// is the column to play, then one entry for each of the seven replies. A 0 ends a branch: the reply is
// not legal, search can take over, or the position is in the book already, perhaps mirrored.
import { ALL_COLUMNS } from '../model/board';

function stacks(moves: string): string[] {
  const columns = ALL_COLUMNS.map(() => '');
  [...moves].forEach((column, ply) => (columns[Number(column) - 1] += ply % 2));
  return columns;
}

/** Equal for equal boards, in whatever order they were reached. */
export function boardKey(moves: string): string {
  return stacks(moves).join();
}

export function mirroredKey(moves: string): string {
  return stacks(moves).reverse().join();
}

/** The column to play for each board in the book, and for its mirror image. */
export function readBook(text: string): Map<string, number> {
  const book = new Map<string, number>();
  let at = 0;
  const read = (moves: string): void => {
    const column = Number(text[at++]);
    if (!column) return;
    book.set(mirroredKey(moves), 8 - column).set(boardKey(moves), column);
    for (const reply of ALL_COLUMNS) read(moves + column + reply);
  };
  read('');
  return book;
}
