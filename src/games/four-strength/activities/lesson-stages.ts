// What each stage of a lesson shows: watch, point, try with the marks, and try alone.
import { rightNow, type Attempt } from './attempt';
import { reasonFor, winningPlaces, winsNow } from '../coach/marks';
import { CLAIMS } from '../lessons/claims';
import { CHILD } from '../lessons/lesson';
import type { Step } from '../lessons/steps';
import { columnOf, DIAGONALS, landingCell, runsThrough } from '../model/board';
import { lastCell, positionsOf, type Position } from '../model/position';
import type { LessonPlay, Moment, Snapshot } from '../types';
import { tryMoment } from './trying';

/** What a stage adds to a lesson's moment. `passed` lets the child go on. */
type StageMoment = Partial<Moment> & { passed: boolean };

/** The coins that this board does not share with the one before, if it grew from that; or else its last coin. */
function newCoinsFrom(moves: string, before: string = ''): number {
  const shared = [...moves].findIndex((column, ply) => column !== before[ply]);
  return shared >= before.length - 2 && shared >= 0 && before ? shared : moves.length - 1;
}

function watchMoment({ t }: Snapshot, position: Position, step: Step & { stage: 'watch' }, before?: Step): StageMoment {
  const playedOutFrom = newCoinsFrom(step.moves, before?.moves);
  const { board } = position;
  return {
    passed: true,
    playedOutFrom,
    settled: positionsOf(position)[playedOutFrom],
    threats: CLAIMS[step.claim](position),
    dotted: step.claim === 'no-diagonal' ? runsThrough(board, lastCell(position)!, CHILD, DIAGONALS) : undefined,
    note: t(`say-${step.claim}`, { name: t('rival') }),
  };
}

function pointMoment(
  { t }: Snapshot,
  position: Position,
  { player }: Step & { stage: 'point' },
  { found, missed }: LessonPlay,
): StageMoment {
  const places = winningPlaces(position, player);
  const threats = places.filter(({ cell }) => found.includes(columnOf(cell)));
  const values = { name: t('rival'), count: places.length };
  if (threats.length === places.length) return { passed: true, threats, mood: 'right', note: t('foundAll', values) };
  const open = { passed: false, open: true, pointing: true, threats };
  if (missed) {
    const { lines } = places.find((place) => !threats.includes(place))!;
    const look = lines.flat().filter((cell) => position.board[cell]);
    return { ...open, look, mood: 'wrong', note: t('notThere') };
  }
  if (threats.length) return { ...open, mood: 'right', note: t('foundOne') };
  return { ...open, note: t(player === CHILD ? 'pointYours' : 'pointRivals', values) };
}

/** The reason for the right move, drawn before it is played. */
function marksFor({ from, position, chance, answers }: Attempt): Moment['threats'] {
  if (position === from) return reasonFor(from, chance!.skill, answers![0]);
  const wins = winsNow(position, CHILD);
  return wins.length ? wins : reasonFor(position, 'forced-win', answers![0]);
}

function tryingMoment(snapshot: Snapshot, activity: LessonPlay, attempt: Attempt, { stage }: Step): StageMoment {
  const moment = tryMoment(snapshot, { ...activity, attempt });
  const drawsMarks = stage === 'marked' && !attempt.pause && !attempt.result;
  return {
    ...moment,
    ...(drawsMarks && { threats: marksFor(attempt) }),
    // A second try gets the arrow too, so that no child is left stuck here.
    ...(drawsMarks && activity.missed && { point: landingCell(attempt.position.board, rightNow(attempt)[0]) }),
    passed: attempt.result === 'right',
  };
}

export function stageMoment(snapshot: Snapshot, activity: LessonPlay, position: Position, steps: Step[]): StageMoment {
  const step = steps[activity.at];
  if (step.stage === 'watch') return watchMoment(snapshot, position, step, steps[activity.at - 1]);
  if (step.stage === 'point') return { ...pointMoment(snapshot, position, step, activity), settled: position };
  return tryingMoment(snapshot, activity, activity.attempt!, step);
}
