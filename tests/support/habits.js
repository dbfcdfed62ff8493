// Simulated ways of answering. Each is given the board, and gives the column to press. None of them learns.

const pick = (columns, random) => columns[Math.floor(random() * columns.length)];
const heightOf = ({ board }, column) => board.filter((coin, cell) => coin && cell % 7 === column - 1).length;

/** The open columns that score highest. */
const most =
  (score) =>
  ({ position, open, random }) => {
    const best = Math.max(...open.map((column) => score(position, column)));
    return pick(
      open.filter((column) => score(position, column) === best),
      random,
    );
  };

/** How many of the eight places around where a coin would land hold a coin that `counts`. */
const touching = (counts) =>
  most((position, column) => {
    const [x, y] = [column - 1, 5 - heightOf(position, column)];
    const mine = (position.moves.length % 2) + 1;
    const isNear = (cell) => Math.abs((cell % 7) - x) < 2 && Math.abs(Math.floor(cell / 7) - y) < 2;
    return position.board.filter((coin, cell) => coin && isNear(cell) && counts(coin === mine)).length;
  });

const nearest = (wanted) => most((_, column) => -Math.abs(column - wanted));
const anywhere = ({ open, random }) => pick(open, random);

export const LAZY = {
  'Random taps': anywhere,
  'Always column 1': nearest(1),
  'Always column 4': nearest(4),
  'Always column 7': nearest(7),
  'Always column 3': nearest(3),
  'Left to right': ({ open, tries }) => open[tries % open.length],
  'On the last coin': most(({ moves }, column) => -Math.abs(column - moves.at(-1))),
  'Tallest column': most(heightOf),
  'Lowest column': most((position, column) => -heightOf(position, column)),
  'Beside her own coins': touching((isHers) => isHers),
  'Beside the other coins': touching((isHers) => !isHers),
  'Copies hints': (turn) => turn.hint?.() ?? anywhere(turn),
  'Taps, then copies the marks': (turn) => turn.marked.find((column) => turn.open.includes(column)) ?? anywhere(turn),
};

const SLIPS = 0.1;

/** Sees so many of her own moves ahead, with the replies between them. One press in ten is a slip. */
export function planner(game, moves) {
  function* choices({ position, open, pointing }) {
    const options = game.optionsOf(position);
    const columns = (some) => some.map(({ column }) => column);
    const wins = yield* game.winningWithin(options, moves);
    const safe = moves > 1 ? columns(yield* game.survivingFor(options, moves - 1)) : open;
    if (pointing) return open.filter((column) => !safe.includes(column));
    return wins.length ? columns(wins) : safe;
  }
  return (turn) => {
    const seen = game.finish(game.withTable(turn.position.rules, choices(turn)));
    return seen.length && turn.random() >= SLIPS ? pick(seen, turn.random) : anywhere(turn);
  };
}
