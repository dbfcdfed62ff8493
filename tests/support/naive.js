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
export function gameFromPicks(picks, rules, moves = '') {
  for (const pick of picks) {
    const { legalMoves } = naiveState(moves, rules);
    if (!legalMoves.length) break;
    moves += legalMoves[pick % legalMoves.length];
  }
  return moves;
}

/** A plain search over every move, with no bit boards, table or shortcuts. */
export class NaiveSearch {
  constructor(moves, rules) {
    this.columns = naiveColumns(moves);
    this.coins = moves.length;
    this.fours = FOURS_THROUGH[rules];
  }

  get open() {
    return [1, 2, 3, 4, 5, 6, 7].filter((column) => this.columns[column - 1].length < 6);
  }

  get mover() {
    return (this.coins % 2) + 1;
  }

  /** Would this player win by dropping a coin here now? */
  wins(column, player = this.mover) {
    const [x, y] = [column - 1, this.columns[column - 1].length];
    return this.fours[x][y].some((four) =>
      four.every(([a, b]) => (a === x && b === y) || this.columns[a][b] === player),
    );
  }

  winningColumns(player = this.mover) {
    return this.open.filter((column) => this.wins(column, player));
  }

  /** Runs `look` with this move on the board. */
  after(column, look) {
    this.columns[column - 1].push(this.mover);
    this.coins++;
    const result = look();
    this.coins--;
    this.columns[column - 1].pop();
    return result;
  }

  /** Does this move win by force within that many of the mover's turns, counting itself? */
  forces(column, turns) {
    if (this.wins(column)) return true;
    const replyFails = (reply) => !this.wins(reply) && this.after(reply, () => this.canForce(turns - 1));
    return turns > 1 && this.after(column, () => this.open.length > 0 && this.open.every(replyFails));
  }

  canForce(turns) {
    return this.winningColumns().length > 0 || (turns > 1 && this.open.some((column) => this.forces(column, turns)));
  }

  /** After this move, can the opponent win by force within that many turns? */
  loses(column, turns) {
    return !this.wins(column) && this.after(column, () => this.canForce(turns));
  }

  scoreOf(column, alpha = -99, beta = 99) {
    return this.wins(column) ? (43 - this.coins) >> 1 : 0 - this.after(column, () => this.score(-beta, -alpha));
  }

  score(alpha = -99, beta = 99) {
    if (this.coins === 42) return 0;
    if (this.winningColumns().length) return (43 - this.coins) >> 1;
    for (const column of this.open) if (alpha < beta) alpha = Math.max(alpha, this.scoreOf(column, alpha, beta));
    return alpha + 0;
  }
}

const FOURS_THROUGH = Object.fromEntries(
  Object.entries(FOURS).map(([rules, fours]) => [
    rules,
    Array.from({ length: 7 }, (_, x) =>
      Array.from({ length: 6 }, (_, y) => fours.filter((four) => four.some(([a, b]) => a === x && b === y))),
    ),
  ]),
);

/** A game that goes on as long as it can: no pick wins, or lets the opponent win, while another is open. */
export function quietGame(picks, rules) {
  let moves = '';
  for (const pick of picks) {
    const search = new NaiveSearch(moves, rules);
    const open = search.open.filter((column) => !search.wins(column));
    const safe = open.filter((column) => !search.loses(column, 1));
    if (!open.length || moves.length === 41) break;
    moves += safe.length ? safe[pick % safe.length] : open[pick % open.length];
  }
  return moves;
}
