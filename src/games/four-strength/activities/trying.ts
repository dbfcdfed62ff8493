// What puzzles, lessons and Today's five share: a try at a position, in which the child is "you".
import { isRefused, type Result } from '../../../core/errors';
import type { Action } from '../../../runtime/app';
import { forBoth } from '../../../runtime/seats';
import type { Optional } from '../../../runtime/snapshot';
import { again, answer, unpaused, type Attempt } from './attempt';
import type { Player } from '../model/board';
import { playerToMove } from '../model/position';
import type { Skill } from '../model/skills';
import { sayLine, TUNES } from '../narration';
import type { AnswerDetail } from '../events';
import type { Intent, Moment, Snapshot, Trying, Update } from '../types';
import { hintMoment } from './hints';
import { begin } from './turns';

export function seatsFor({ t }: Snapshot, you: Player): Pick<Moment, 'names' | 'you' | 'player'> {
  return { names: forBoth((player) => t(player === you ? 'you' : 'rival')), you, player: you };
}

function noteOf({ t }: Snapshot, { from, position, chance, answers, result, pause }: Attempt): string {
  // On screen she always has Player 1's coins.
  const values = { name: t('rival'), me: t('player1'), column: pause?.column ?? '' };
  const shows = pause?.shows && t(pause.shows === 'missed-win' ? pause.shows : `shows-${pause.shows}`, values);
  if (result === 'right') return t(chance ? `did-${chance.skill}` : 'niceIdea');
  if (result) return `${t('wrong', values)} ${shows ?? t('answer', values)}`;
  if (!answers) return t('wait');
  if (position !== from) return shows ?? t('goOn', values);
  return `${t('youAre', values)} ${t(chance ? `task-${chance.skill}` : 'task-own', values)}`;
}

function goOn(activity: Trying): Intent {
  return { type: 'show', activity: { ...activity, attempt: unpaused(activity.attempt) }, played: true };
}

export function tryMoment(snapshot: Snapshot, { attempt, hint, ...rest }: Trying): Omit<Moment, 'status' | 'actions'> {
  const { from, position, answers, result, pause, playedOutFrom } = attempt;
  const seats = seatsFor(snapshot, playerToMove(from));
  const waits = !!pause && !result;
  return {
    ...seats,
    position: pause?.position ?? position,
    standing: position,
    threats: pause?.threats,
    open: !result && !!answers,
    tap: waits ? goOn({ ...rest, attempt }) : undefined,
    playedOutFrom,
    mood: waits ? 'right' : result,
    note: noteOf(snapshot, attempt),
    ...hintMoment(snapshot, position, seats.names, hint),
  };
}

/** The buttons of a try that is not yet solved. A `lesson` on offer takes the place of "Show me". */
export function tryActions(
  { t, options }: Snapshot,
  activity: Trying,
  { hintCost, lesson }: { hintCost?: string; lesson?: Optional<Action<Intent>> } = {},
): Optional<Action<Intent>>[] {
  const { position, answers, result, pause } = activity.attempt;
  if (result === 'right') return [];
  if (result) {
    const hasMore = !!pause && pause.position !== position && pause.shows !== 'missed-win';
    const retry = begin({ ...activity, attempt: again(activity.attempt) });
    return [
      lesson || (hasMore && { name: 'show', label: t('showMe'), intent: goOn(activity) }),
      { name: 'retry', label: t('tryAgain'), intent: retry, primary: !(lesson && lesson.primary) },
    ];
  }
  if (pause) return [{ name: 'next', label: t('next'), intent: goOn(activity), primary: true, once: true }];
  return [
    !!answers && !options.noHints && { name: 'hint', label: t('hint'), detail: hintCost, intent: { type: 'hint' } },
    lesson,
  ];
}

/** Plays the child's move. `record` says what a finished try changes in the save. */
export function tryColumn(
  snapshot: Snapshot,
  activity: Trying,
  column: number,
  record: (ended: Attempt) => Update,
): Result<Update> {
  const attempt = answer(snapshot.search, activity.attempt, column);
  if (isRefused(attempt)) return attempt;
  return {
    ...(attempt.result && record(attempt)),
    ui: { ...snapshot.ui, activity: { ...activity, attempt, hint: undefined }, columnFull: false },
    say: sayLine(snapshot),
    sound: attempt.result ? TUNES[attempt.result === 'right' ? 'won' : 'refused'] : TUNES[1],
  };
}

/** What `fs-answer` tells of a finished try. */
export function answerOf(
  { from, position, chance, answers, result }: Attempt,
  about: { puzzle: string; skill: Skill | 'own'; place: number; firstTry: boolean },
): Omit<AnswerDetail, 'game'> {
  return {
    ...about,
    column: Number(position.moves[from.moves.length]),
    answers: [...(chance?.answers ?? answers!)].sort(),
    right: result === 'right',
  };
}
