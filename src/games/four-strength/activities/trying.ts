// What puzzles, lessons and Today's five share: a try at a position, in which the child is "you".
import { isRefused, type Result } from '../../../core/errors';
import type { Action } from '../../../runtime/app';
import { forBoth } from '../../../runtime/seats';
import { present, type Optional } from '../../../runtime/snapshot';
import { again, answer, answerShown, isPointing, unpaused, type Attempt } from './attempt';
import { giftsTo, winsNow } from '../coach/marks';
import { nextResult, SPENT, starsOf } from '../coach/record';
import { columnOf, landingCell, otherPlayer, type Player } from '../model/board';
import { playerToMove } from '../model/position';
import type { Skill } from '../model/skills';
import { sayLine, TUNES } from '../narration';
import type { AnswerDetail } from '../events';
import type { Hint, Intent, Moment, Snapshot, Trying, Update } from '../types';
import { hintMoment, hintOutcome, tellsColumn } from './hints';
import { begin, placeKeeper } from './turns';

export function seatsFor({ t }: Snapshot, you: Player): Pick<Moment, 'names' | 'you' | 'player'> {
  return { names: forBoth((player) => t(player === you ? 'you' : 'rival')), you, player: you };
}

/** By these skills she knows her coins, and the star beside the status is reminder enough. */
const LATER_SKILLS: (Skill | undefined)[] = ['fork', 'stop-fork', 'win-in-three'];

/** What a phone's row has room for. */
const MOST_BUTTONS = 4;

function noteOf({ t }: Snapshot, attempt: Attempt): string {
  const { from, position, chance, answers, result, pause, pointed, gifts } = attempt;
  // On screen she always has Player 1's coins.
  const values = { name: t('rival'), me: t('player1'), column: pause?.column ?? '' };
  const shows = pause?.shows && t(pause.shows === 'missed-win' ? pause.shows : `shows-${pause.shows}`, values);
  if (result === 'right') return t(chance ? `did-${chance.skill}` : 'niceIdea');
  if (result === 'shown')
    return t(gifts ? 'shownGift' : 'shownAnswer', { column: answers![0], gift: gifts?.[0] ?? '' });
  if (result) return `${t('wrong', values)} ${position === from ? t('noGiftThere') : (shows ?? t('answer', values))}`;
  if (!answers) return t('wait');
  if (position !== from)
    return shows ?? t(winsNow(position, playerToMove(from)).length ? 'goOn' : 'goOnPlanning', values);
  if (pointed) return `${t('foundGift')} ${t('task-avoid-gift', values)}`;
  if (!attempt.unnamed && LATER_SKILLS.includes(chance?.skill)) return taskOf(t, attempt);
  return `${t('youAre', values)} ${taskOf(t, attempt)}`;
}

export function taskOf(t: Snapshot['t'], attempt: Attempt): string {
  if (attempt.unnamed) return t('checkTask');
  return t(isPointing(attempt) ? 'pointGift' : `task-${attempt.chance?.skill ?? 'own'}`, { name: t('rival') });
}

/** What No gifts adds before her coin is played. */
function giftMoment({ t }: Snapshot, attempt: Attempt, hint?: Hint): Partial<Moment> {
  const { from, position, gifts, pointed, result } = attempt;
  if (!gifts || position !== from || result) return {};
  const threats = giftsTo(from, otherPlayer(playerToMove(from)));
  if (pointed) return hint ? {} : { mood: 'right', threats: threats.filter(({ cell }) => columnOf(cell) === pointed) };
  if (!tellsColumn(hint)) return { pointing: true };
  const [column] = gifts;
  return { pointing: true, point: landingCell(from.board, column), note: t('why-gift', { column }) };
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
    mood: waits ? 'right' : result === 'shown' ? undefined : result,
    note: noteOf(snapshot, attempt),
    ...hintMoment(snapshot, position, seats.names, hint),
    ...giftMoment(snapshot, attempt, hint),
  };
}

/** Says so if the next press of Hint lowers what a puzzle with this result can earn. */
export function hintCost({ t }: Snapshot, result: number, hint?: Hint, costsMark?: boolean): string | undefined {
  const worth = (from: number): number => starsOf([nextResult(from, 'right')]);
  if (worth(nextResult(result, hintOutcome(hint))) === worth(result)) return undefined;
  return t(costsMark ? 'hintCostsMark' : 'hintCostsStar');
}

export function doneStatus({ t }: Snapshot, stars: number): string {
  return stars ? t('solved', { stars: t('stars', { count: stars }) }) : t('keptGoing');
}

export function isOver({ result }: Attempt): boolean {
  return result === 'right' || result === 'shown';
}

interface Extras {
  hintCost?: string;
  lesson?: Optional<Action<Intent>>;
  /** The puzzle's result in the save. */
  saved?: number;
}

/** Next, or while there is nowhere to go its empty place: a child who taps there again must not press something else. */
export function nextAction({ t }: Snapshot, intent: Optional<Intent>, once?: boolean): Action<Intent> {
  const next = { name: 'next', label: t('next'), primary: true, once };
  return intent ? { ...next, intent } : placeKeeper({ ...next, intent: { type: 'tick' } });
}

/** Hint, or its empty place, which keeps Next as narrow as it is beside Hint. */
export function hintAction({ t, options }: Snapshot, offered: boolean, cost?: string): Optional<Action<Intent>> {
  const hint: Action<Intent> = { name: 'hint', label: t('hint'), detail: cost, intent: { type: 'hint' } };
  return !options.noHints && (offered ? hint : placeKeeper(hint));
}

/** The way to the map comes first, where the row has room for it. */
export function rowOfButtons(toMap: Optional<Action<Intent>>, ...rest: Optional<Action<Intent>>[]): Action<Intent>[] {
  const others = present(...rest);
  return present(others.length < MOST_BUTTONS && toMap, ...others);
}

/** The buttons of a try, but for the Next that ends it. A `lesson` on offer, or the answer, takes the place of "Show me". */
export function tryActions(
  snapshot: Snapshot,
  activity: Trying,
  { hintCost, lesson, saved }: Extras = {},
): Optional<Action<Intent>>[] {
  const { position, answers, result, pause } = activity.attempt;
  const { t } = snapshot;
  if (isOver(activity.attempt)) return [hintAction(snapshot, false)];
  if (result) {
    const hasMore = !!pause && pause.position !== position && pause.shows !== 'missed-win';
    const retry = begin({ ...activity, attempt: again(activity.attempt) });
    const isStuck = saved === SPENT;
    return [
      lesson || (hasMore && !isStuck && { name: 'show', label: t('showMe'), intent: goOn(activity) }),
      isStuck && { name: 'answer', label: t('showAnswer'), intent: { type: 'show-answer' } },
      { name: 'retry', label: t('tryAgain'), intent: retry, primary: !(lesson && lesson.primary) },
    ];
  }
  if (pause) return [hintAction(snapshot, false), nextAction(snapshot, goOn(activity), true)];
  return [hintAction(snapshot, !!answers, hintCost), lesson, nextAction(snapshot, undefined)];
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

/** `rows` are the save's with the puzzle done. */
export function showAnswer(snapshot: Snapshot, activity: Trying, rows: Snapshot['rows']): Update {
  const shown = { ...activity, attempt: answerShown(activity.attempt), hint: undefined };
  const ui = { ...snapshot.ui, activity: shown, settled: activity.attempt.from, columnFull: false };
  return { rows, ui, say: sayLine(snapshot) };
}

/** What `fs-answer` tells of a finished try. */
export function answerOf(
  { from, position, chance, answers, result, gifts, pointed }: Attempt,
  about: { puzzle: string; skill: Skill | 'own'; place: number; firstTry: boolean },
): Omit<AnswerDetail, 'game'> {
  return {
    ...about,
    column: pointed ?? Number(position.moves[from.moves.length]),
    answers: [...(gifts ?? chance?.answers ?? answers!)].sort(),
    right: result === 'right',
  };
}
