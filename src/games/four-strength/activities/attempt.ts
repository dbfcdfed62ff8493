// One try at one position: which moves are right, what follows them, and the reason to be seen.
import { isRefused, type Result } from '../../../core/errors';
import type { Search } from '../../../core/thoughts';
import { columnOf, COLUMNS, otherPlayer } from '../model/board';
import { after, drop, lastCell, playerToMove, winnerOf, type Position } from '../model/position';
import type { thoughts } from '../thoughts';
import { giftsIn, type Chance } from '../coach/chance';
import {
  lastStand,
  reasonAfter,
  reasonFor,
  stopped,
  waysToWin,
  winningPlaces,
  winsNow,
  type Stand,
  type Threat,
} from '../coach/marks';

type Think = Search<typeof thoughts>;

/** What a right move has made, or what a wrong one has allowed. */
export type Consequence = 'two-ways' | 'must-block' | 'plan' | 'missed-win' | 'win' | 'gift' | 'trap' | 'time';

export interface Attempt {
  from: Position;
  /** Missing in a teacher's position that turns on no one skill. */
  chance?: Chance;
  position: Position;
  /** The right columns now. They are missing until search has found them. */
  answers?: number[];
  /** In No gifts: the columns that would be a gift, and the one that she has pointed at before playing. */
  gifts?: number[];
  pointed?: number;
  /** Its skill is not given away, so she is not asked to point at a gift. */
  unnamed?: boolean;
  /** `shown`: she asked for the answer. */
  result?: 'right' | 'wrong' | 'shown';
  /** Coins after this many are shown falling one by one. */
  playedOutFrom?: number;
  /** The picture stops here, with the reason drawn, while `position` may have gone on. */
  pause?: Stand & { shows?: Consequence; column?: number };
}

/** The longest forced win that a puzzle asks for, in the child's turns. */
const MOST_TURNS = 3;

export function attemptAt(search: Think, from: Position, unnamed?: boolean): Attempt {
  return again({ from, position: from, chance: search('chance', from), unnamed });
}

export function again({ from, chance, answers, unnamed }: Attempt): Attempt {
  const gifts = unnamed ? undefined : giftsIn(from, chance);
  return { from, chance, position: from, answers: chance?.answers ?? answers, gifts, unnamed };
}

/** Nearly any column is safe, so playing one would show nothing. She points at the gift first. */
export function isPointing({ gifts, pointed, result }: Attempt): boolean {
  return !!gifts && !pointed && !result;
}

/** The columns that it is right to press now. */
export function rightNow(attempt: Attempt): number[] {
  return isPointing(attempt) ? attempt.gifts! : attempt.answers!;
}

/** The first right move, with its reason. */
export function answerShown(attempt: Attempt): Attempt {
  const start = again(attempt);
  const { from, chance, answers } = start;
  const position = after(from, answers![0]);
  const threats = chance && position.status === 'playing' ? reasonAfter(from, chance.skill, answers![0]) : [];
  return { ...start, position, result: 'shown', playedOutFrom: from.moves.length, pause: { position, threats } };
}

/** Lets the coins fall that the pause held back. */
export function unpaused(attempt: Attempt): Attempt {
  return { ...attempt, pause: undefined, playedOutFrom: attempt.pause?.position.moves.length };
}

function whatItMade(moved: Position): Attempt['pause'] {
  const child = otherPlayer(playerToMove(moved));
  const ways = waysToWin(moved, child);
  const shows = ways.length > 1 ? 'two-ways' : ways.length ? 'must-block' : 'plan';
  return { position: moved, threats: ways.length ? ways : winningPlaces(moved, child), shows };
}

/** The plan that a right move would have begun, as far as the wrong one has left its places free. */
function planMissed({ position: before, answers, chance }: Attempt, moved: Position): Threat[] {
  const threats = chance ? reasonFor(before, 'forced-win', answers![0]) : [];
  return threats.filter(({ cell, via = cell }) => !moved.board[cell] && !moved.board[via]);
}

function whatItAllowed(attempt: Attempt, moved: Position, line: Position): Attempt['pause'] {
  const { position: before } = attempt;
  const child = playerToMove(before);
  const missed = winsNow(before, child);
  if (missed.length) return { position: moved, threats: missed, shows: 'missed-win' };
  if (winnerOf(line) !== otherPlayer(child)) {
    const blocked = waysToWin(moved, child).filter(({ cell }) => line.board[cell]);
    const stand = blocked.length
      ? { position: line, threats: stopped(blocked) }
      : { position: moved, threats: planMissed(attempt, moved) };
    return { ...stand, shows: 'time' };
  }
  const cell = lastCell(line)!;
  const atOnce = line.moves.length === moved.moves.length + 1;
  const shows = !atOnce ? 'trap' : cell + COLUMNS === lastCell(moved) ? 'gift' : 'win';
  return { ...lastStand(line, moved.moves.length), shows, column: columnOf(cell) };
}

export function answer(search: Think, attempt: Attempt, column: number): Result<Attempt> {
  const { from, chance, position: before } = attempt;
  const played = drop(before, column);
  if (isRefused(played)) return played;
  if (isPointing(attempt))
    return { ...attempt, pointed: column, result: attempt.gifts!.includes(column) ? undefined : 'wrong' };
  const { state: moved } = played;
  const goesOn = moved.status === 'playing';
  const next = { ...attempt, position: moved, playedOutFrom: before.moves.length };

  if (!attempt.answers!.includes(column)) {
    const line = goesOn ? search('playOut', moved) : moved;
    return { ...next, position: line, result: 'wrong', pause: whatItAllowed(attempt, moved, line) };
  }
  if (goesOn && (chance?.skill === 'fork' || chance?.skill === 'win-in-three')) {
    // The child plays a forced win to its end, against the longest defence.
    const turnsPlayed = (moved.moves.length - from.moves.length + 1) / 2;
    const position = after(moved, search('defence', moved));
    const answers = search('winsWithin', position, MOST_TURNS - turnsPlayed);
    return { ...next, position, answers, pause: whatItMade(moved) };
  }
  const threats = chance && goesOn ? reasonAfter(before, chance.skill, column) : [];
  return { ...next, result: 'right', pause: { position: moved, threats } };
}
