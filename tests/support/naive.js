// Four in a row done the slow, obvious way. It shares no code with the game, so it can check it.

export function naiveColumns(moves) {
  const columns = [[], [], [], [], [], [], []];
  [...moves].forEach((column, ply) => columns[column - 1].push((ply % 2) + 1));
  return columns;
}

function foursOf(directions) {
  const fours = [];
  for (let x = 0; x < 7; x++) {
    for (let y = 0; y < 6; y++) {
      for (const [dx, dy] of directions) fours.push([0, 1, 2, 3].map((n) => [x + n * dx, y + n * dy]));
    }
  }
  return fours.filter((four) => four.every(([x, y]) => x < 7 && y >= 0 && y < 6));
}

const straight = foursOf([
  [1, 0],
  [0, 1],
]);
export const FOURS = {
  straight,
  classic: [
    ...straight,
    ...foursOf([
      [1, 1],
      [1, -1],
    ]),
  ],
};

/** Every cell, as [x, y] from the bottom left, that is part of four equal coins in a line. */
export function naiveWinningCells(moves, rules) {
  const columns = naiveColumns(moves);
  return FOURS[rules]
    .filter((four) => [1, 2].some((player) => four.every(([x, y]) => columns[x][y] === player)))
    .flat();
}

export function naiveState(moves, rules) {
  const columns = naiveColumns(moves);
  const [cell] = naiveWinningCells(moves, rules);
  const status = cell ? 'won' : moves.length === 42 ? 'tie' : 'playing';
  return {
    status,
    rules,
    moves,
    turn: status === 'playing' ? (moves.length % 2) + 1 : null,
    winner: cell ? columns[cell[0]][cell[1]] : null,
    legalMoves: status === 'playing' ? [1, 2, 3, 4, 5, 6, 7].filter((column) => columns[column - 1].length < 6) : [],
  };
}

/** A legal game: each pick chooses among the columns still open, until the picks or the game end. */
export function gameFromPicks(picks, rules) {
  let moves = '';
  for (const pick of picks) {
    const { legalMoves } = naiveState(moves, rules);
    if (!legalMoves.length) break;
    moves += legalMoves[pick % legalMoves.length];
  }
  return moves;
}
