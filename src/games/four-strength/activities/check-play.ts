// The check: twelve questions with no skill named, no hint, one try each, and no verdict until the end.
import { isRefused } from '../../../core/errors';
import { seedFrom } from '../../../core/random';
import type { Action } from '../../../runtime/app';
import { present } from '../../../runtime/snapshot';
import { QUESTIONS, type Question } from '../check/question';
import { checksIn, hasGrown, takingIn, totalOf, withAnswer, withTaking, type Taking } from '../check/record';
import { dayOf } from '../daily/day';
import { drop, emptyPosition, playerToMove, type Position } from '../model/position';
import { sayLine, TUNES } from '../narration';
import { setupOf } from '../setup';
import type { ActivityRules, CheckPlay, Intent, Moment, Snapshot, Task, Update } from '../types';
import { seatsFor } from './trying';
import { begin, mapAction, placeKeeper, unitHome } from './turns';

/** What `fs-answer` gives as the column of "I don't know yet". */
const NO_COLUMN = 0;

function freshTaking(snapshot: Snapshot): Taking {
  return { seed: seedFrom(snapshot.nextId), rules: setupOf(snapshot).rules, marks: [] };
}

function checkAt({ seed, rules, marks }: Taking): CheckPlay {
  return { kind: 'check', seed, rules, at: marks.length };
}

/** Where the save says that she is. */
export function checkNow(snapshot: Snapshot): CheckPlay {
  return checkAt(takingIn(snapshot.rows) ?? freshTaking(snapshot));
}

/** Keeps the taking as soon as a question is on show, so that a reload brings that question back. */
export function asked({ rows, ui }: Snapshot, question: Question): Update {
  const { activity } = ui;
  if (activity.kind !== 'check') return {};
  if (activity.question) return { ui: { ...ui, activity: { ...activity, upcoming: question } } };
  const { seed, rules } = activity;
  return {
    rows: takingIn(rows) ? rows : withTaking(rows, { seed, rules, marks: [] }),
    next: begin({ ...activity, question }),
  };
}

function startAgain(snapshot: Snapshot): Update {
  const taking = freshTaking(snapshot);
  return { rows: withTaking(snapshot.rows, taking), next: begin(checkAt(taking)) };
}

/** The unit has each of its two checks once. One that is over shows the results. */
export function unitCheck(snapshot: Snapshot, isLast: boolean): Update {
  const { rows } = snapshot;
  const now = checkNow(snapshot);
  if (checksIn(rows).length > Number(isLast)) return { rows, next: begin({ ...now, at: QUESTIONS }) };
  return now.at < QUESTIONS ? { rows, next: begin(now) } : startAgain(snapshot);
}

/** Saves an answer, unless another tab has answered this question. */
function answered(snapshot: Snapshot, { seed, at, question }: CheckPlay, column: number): Update | undefined {
  const taking = takingIn(snapshot.rows);
  if (taking?.seed !== seed || taking.marks.length !== at) return undefined;
  const { skill, position, answers } = question!;
  const right = answers.includes(column);
  const step = checksIn(snapshot.rows).length ? 'last-check' : 'first-check';
  const inUnit = snapshot.options.activity === 'unit' && { step };
  const puzzle = `check-${skill}-${position.moves}`;
  return {
    rows: withAnswer(snapshot.rows, taking, right, dayOf(snapshot.date)),
    emit: {
      'fs-answer': {
        puzzle,
        skill,
        place: at + 1,
        column,
        answers: [...answers].sort(),
        right,
        firstTry: true,
        ...inUnit,
      },
    },
  };
}

function goOn(snapshot: Snapshot, { seed, at, upcoming }: CheckPlay): Update {
  const next = checkNow(snapshot);
  const question = next.seed === seed && next.at === at + 1 ? upcoming : undefined;
  return { next: begin({ ...next, question }), cheer: next.at === QUESTIONS };
}

/** A four that lit up would say "right". */
function unlit(position: Position): Position {
  return { ...position, status: 'playing', lines: [] };
}

function resultMoment(snapshot: Snapshot, { rules }: CheckPlay): Moment {
  const { t, rows, date, options } = snapshot;
  const checks = checksIn(rows);
  const latest = checks.at(-1)!;
  // Taking it again and again would lift a mark by luck alone.
  const mayRetake = latest.day !== dayOf(date);
  return {
    ...seatsFor(snapshot, 1),
    player: null,
    position: emptyPosition(rules),
    checks,
    status: t(hasGrown(checks) ? 'checkGrown' : 'checkDone'),
    note: t('checkScore', { count: totalOf(latest), total: QUESTIONS }),
    mood: 'joy',
    actions: present<Action<Intent>>(
      options.activity === 'unit'
        ? { ...mapAction(snapshot), primary: true }
        : mayRetake && { name: 'retry', label: t('checkAgain'), intent: { type: 'new-game' } },
    ),
  };
}

function questionMoment(snapshot: Snapshot, { rules, at, question, played }: CheckPlay): Moment {
  const { t } = snapshot;
  const pass: Action<Intent> = { name: 'pass', label: t('dontKnow'), intent: { type: 'new-game' }, once: true };
  const next: Action<Intent> = {
    name: 'next',
    label: t('next'),
    intent: { type: 'new-game' },
    primary: true,
    once: true,
  };
  return {
    ...seatsFor(snapshot, question ? playerToMove(question.position) : 1),
    position: played ?? question?.position ?? emptyPosition(rules),
    playedOutFrom: played && question!.position.moves.length,
    open: !!question && !played,
    steps: { done: at + Number(!!played), total: QUESTIONS },
    status: t('puzzleNumber', { skill: t('check'), number: at + 1, total: QUESTIONS }),
    note: !question ? t('wait') : played ? t('checkNoted') : `${t('youAre')} ${t('checkTask')}`,
    actions: played ? [placeKeeper(pass), next] : [question ? pass : placeKeeper(pass), placeKeeper(next)],
  };
}

export const checkPlay: ActivityRules<CheckPlay> = {
  ownsBoard: true,
  standsAlone: true,

  moment: (snapshot, activity) =>
    (activity.at >= QUESTIONS && checksIn(snapshot.rows).length ? resultMoment : questionMoment)(snapshot, activity),

  press(snapshot, activity, column) {
    const dropped = drop(activity.question!.position, column);
    if (isRefused(dropped)) return dropped;
    const saved = answered(snapshot, activity, column);
    if (!saved) return goOn(snapshot, activity);
    const ui = { ...snapshot.ui, activity: { ...activity, played: unlit(dropped.state) }, columnFull: false };
    return { ...saved, ui, say: sayLine(snapshot), sound: TUNES[1] };
  },

  /** Going on without a move is "I don't know yet". */
  anew(snapshot, activity) {
    if (activity.at >= QUESTIONS)
      return snapshot.options.activity === 'unit' ? { next: begin(unitHome()) } : startAgain(snapshot);
    if (!activity.question) return {};
    const saved = activity.played ? undefined : answered(snapshot, activity, NO_COLUMN);
    return { ...saved, ...goOn({ ...snapshot, rows: saved?.rows ?? snapshot.rows }, activity) };
  },

  /** The next question is made while she thinks about this one. */
  tasks(_, { seed, rules, at, question, upcoming }): Task[] {
    const wanted = question ? at + 1 : at;
    if (upcoming || wanted >= QUESTIONS) return [];
    const search = { name: 'question' as const, args: [emptyPosition(rules), seed, wanted] };
    return [
      { key: `question ${seed} ${wanted}`, search, message: (made: Question) => ({ type: 'asked', question: made }) },
    ];
  },
};
