// Writes the opening book of level 6: a winning move for each position that it can meet as
// Player 1 under classic rules and cannot solve in time. Takes a few minutes.
import { boardKey, mirroredKey } from '../src/games/four-strength/engine/book-format';
import { findAbove, optionsOf } from '../src/games/four-strength/engine/options';
import { finish, withTable } from '../src/games/four-strength/engine/solver';
import { ALL_COLUMNS } from '../src/games/four-strength/model/board';
import { parsePosition } from '../src/games/four-strength/model/notation';
import { legalColumns } from '../src/games/four-strength/model/position';
import { write } from './build/files';

/** What search may be left to do during a game. */
const NODES_IN_PLAY = 400_000;

const seen = new Set<string>();
let entries = 0;

function winningColumn(moves: string, budget: number): number | undefined {
  const options = optionsOf(parsePosition(moves, 'classic')).sort(
    (a, b) => Math.abs(a.column - 4) - Math.abs(b.column - 4),
  );
  return finish(withTable('classic', findAbove(options, 0, budget)))?.column;
}

function branch(moves: string): string {
  if (seen.has(boardKey(moves))) return '0';
  seen.add(boardKey(moves)).add(mirroredKey(moves));
  // Search tries columns in a fixed order, so a mirror image can cost far more.
  const mirrored = moves.replace(/./g, (column) => String(8 - Number(column)));
  if ([moves, mirrored].every((game) => winningColumn(game, NODES_IN_PLAY))) return '0';
  // The first move needs no search of its own: the branches below prove it.
  const column = moves ? winningColumn(moves, Infinity) : 4;
  if (!column) throw new Error(`${moves} is not a win.`);
  console.log(`${++entries}: ${moves} → ${column}`);
  const replies = legalColumns(parsePosition(moves + column, 'classic'));
  return column + ALL_COLUMNS.map((reply) => (replies.includes(reply) ? branch(moves + column + reply) : '0')).join('');
}

write(
  'src/games/four-strength/engine/book-data.ts',
  `// Written by \`npm run make:book\`. See book-format.ts.\nexport const BOOK =\n  '${branch('')}';\n`,
);
