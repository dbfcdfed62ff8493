// What the coach can say about a board in a lesson. The words are the text `say-<claim>`.
import { giftsTo, plannedTrap, reasonAfter, waysToWin, winsNow, type Threat } from '../coach/marks';
import type { Skill } from '../model/skills';
import { positionsOf, type Position } from '../model/position';

const none = (): Threat[] => [];

/** The reason for the coin that was just played. */
function lastMoveShows(skill: Skill): (position: Position) => Threat[] {
  return (position) => reasonAfter(positionsOf(position).at(-2)!, skill, Number(position.moves.at(-1)));
}

/** What is drawn for each claim. The child is Player 1. */
export const CLAIMS = {
  falls: none,
  stacks: none,
  across: none,
  up: none,
  diagonal: none,
  'no-diagonal': none,
  three: (position) => winsNow(position, 1),
  gap: (position) => winsNow(position, 1),
  'you-win': none,
  'rival-three': (position) => winsNow(position, 2),
  'rival-wins': none,
  blocked: lastMoveShows('block'),
  'out-of-reach': (position) => giftsTo(position, 2),
  gift: none,
  'no-gift': lastMoveShows('avoid-gift'),
  'can-trap': none,
  trap: (position) => waysToWin(position, 1),
  'one-blocked': (position) => winsNow(position, 1),
  'rival-can-trap': (position) => plannedTrap(position, 2),
  'rival-trap': (position) => waysToWin(position, 2),
  'trap-stopped': lastMoveShows('stop-fork'),
  'can-plan': none,
  forcing: (position) => winsNow(position, 1),
  'then-trap': (position) => waysToWin(position, 1),
} satisfies Record<string, (position: Position) => Threat[]>;

export type Claim = keyof typeof CLAIMS;
