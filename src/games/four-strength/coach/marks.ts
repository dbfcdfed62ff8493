// The reasons that the coach draws on the board.
import { CELLS, COLUMNS, landingCell, otherPlayer, runsThrough, winningDirections, type Player } from '../model/board';
import { after, playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import type { Skill } from '../model/skills';
import type { Reason } from './hint';
import { forksOf, withCoin } from './threats';

/** A place where a coin of this player would win, and the lines that it would finish. */
export interface Threat {
  cell: number;
  player: Player;
  lines: number[][];
  /** It wins only once this player has a coin in that cell too. */
  via?: number;
  /** It has just been prevented, so only its lines are drawn. */
  stopped?: true;
}

function isPlayable({ board }: Position, cell: number): boolean {
  return cell < CELLS && !board[cell] && (cell + COLUMNS >= CELLS || !!board[cell + COLUMNS]);
}

/** Every empty place that would win for this player, from left to right and upward. */
export function winningPlaces({ board, rules }: Position, player: Player): Threat[] {
  return [...board.keys()]
    .filter((cell) => !board[cell])
    .sort((a, b) => (a % COLUMNS) - (b % COLUMNS) || b - a)
    .map((cell) => ({ cell, player, lines: runsThrough(board, cell, player, winningDirections(rules)) }))
    .filter(({ lines }) => lines.length);
}

/** Those that the player's next coin can reach. */
export function winsNow(position: Position, player: Player): Threat[] {
  return winningPlaces(position, player).filter(({ cell }) => isPlayable(position, cell));
}

/** Those, and any right above one: blocking the lower place opens the upper. */
export function waysToWin(position: Position, player: Player): Threat[] {
  const now = winsNow(position, player).map(({ cell }) => cell);
  return winningPlaces(position, player).filter(({ cell }) => now.includes(cell) || now.includes(cell + COLUMNS));
}

/** Those that one more coin in their column would hand to the player. */
export function giftsTo(position: Position, player: Player): Threat[] {
  return winningPlaces(position, player).filter(({ cell }) => isPlayable(position, cell + COLUMNS));
}

/** Marks those that need a coin which is not yet played. */
function through(via: number, threats: Threat[]): Threat[] {
  return threats.map((threat) => (threat.lines.every((line) => line.includes(via)) ? { ...threat, via } : threat));
}

/** The two ways to win that the player could make next: through `preferred`, if that cell makes a trap. */
export function plannedTrap(position: Position, player: Player, preferred?: number): Threat[] {
  const forks = forksOf(position, player);
  const cell = forks.find((fork) => fork === preferred) ?? forks[0];
  return cell === undefined ? [] : through(cell, waysToWin(withCoin(position, cell, player), player));
}

/** Why this column is right, before it is played. */
export function reasonFor(position: Position, reason: Reason | Skill, column: number): Threat[] {
  const me = playerToMove(position);
  const you = otherPlayer(me);
  const cell = landingCell(position.board, column);
  switch (reason) {
    case 'win':
      return winsNow(position, me);
    case 'block':
      return winsNow(position, you);
    case 'avoid-gift':
      return giftsTo(position, you);
    case 'fork':
      return through(cell, waysToWin(after(position, column), me));
    case 'stop-fork':
      return plannedTrap(position, you, cell);
    case 'forced-win':
    case 'win-in-three':
      return through(cell, winningPlaces(after(position, column), me));
    case 'build':
      return [];
  }
}

export function stopped(threats: Threat[]): Threat[] {
  return threats.map((threat) => ({ ...threat, stopped: true }));
}

/** Why this column was right, on the board that it leaves. A win has its own ring. */
export function reasonAfter(position: Position, skill: Skill, column: number): Threat[] {
  if (skill === 'win') return [];
  const threats = reasonFor(position, skill, column);
  return skill === 'block' || skill === 'stop-fork'
    ? stopped(threats)
    : threats.map((threat) => ({ ...threat, via: undefined }));
}

/** A board on the way to a win, with the winner's open places. */
export interface Stand {
  position: Position;
  threats: Threat[];
}

/** Where a won line is plainest: at the winner's last trap, or else just before the winning coin. It has at least `from` coins. */
export function lastStand(line: Position, from: number): Stand {
  const positions = positionsOf(line);
  const stands = [2, 1].map((short) => {
    const position = positions[line.moves.length - short];
    return { position, threats: waysToWin(position, winnerOf(line)!) };
  });
  return stands.find(({ position, threats }) => position.moves.length > from && threats.length > 1) ?? stands[1];
}
