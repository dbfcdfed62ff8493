import { countBits, FLOOR, GUARDS, hasFour, LEFT, ODD_ROWS, RIGHT } from './bitboard';

export const NO_BOUND = -99;

/** Each column up to and including its lowest threat, or all of it. */
function upToThreat(threats: number): number {
  const ceilings = threats | GUARDS;
  return (ceilings - FLOOR) ^ ceilings;
}

/** Within that reach, the cells that the mover can get: every second one down from the ceiling, and the lowest. */
function moverCells(reach: number, threats: number, all: number): number {
  const oddColumns = ((reach & threats & ODD_ROWS) + LEFT) & GUARDS;
  return (reach & ~all & (ODD_ROWS ^ (oddColumns - (oddColumns >> 6)))) | (all + FLOOR);
}

/**
 * The score that the player who just moved is sure of by only ever answering: on top of the mover's
 * coin, or in another column with a spare cell. That works when the cells in reach pair up evenly,
 * and it leaves the mover no four. The mover must at last play under a threat, or fill the board.
 */
export function followUpBound(
  coins: number,
  moverLeft: number,
  moverRight: number,
  allLeft: number,
  allRight: number,
  threatsLeft: number,
  threatsRight: number,
): number {
  // With an even number of coins the even rows pair up by themselves, and an odd threat would spoil it.
  const usable = coins & 1 ? LEFT : ~ODD_ROWS;
  const reachLeft = upToThreat(threatsLeft & usable) & LEFT;
  const reachRight = upToThreat(threatsRight & usable) & RIGHT;
  const beyond = countBits(LEFT ^ reachLeft) + countBits(RIGHT ^ reachRight);
  if ((coins + beyond) & 1) return NO_BOUND;
  const left = moverLeft | (moverCells(reachLeft, threatsLeft & usable, allLeft) & LEFT);
  const right = moverRight | (moverCells(reachRight, threatsRight & usable, allRight) & RIGHT);
  if (hasFour(left, right)) return NO_BOUND;
  return beyond || hasFour(reachLeft & ~left, reachRight & ~right) ? 1 + (beyond >> 1) : 0;
}
