import type { Action } from '../../../runtime/app';
import { pageAction, present, type Optional } from '../../../runtime/snapshot';
import { winningPlaces } from '../coach/marks';
import { CHILD } from '../lessons/lesson';
import { isFinished, withLessonLeft, withStep } from '../lessons/record';
import { stepsOf, type Step } from '../lessons/steps';
import { ALL_COLUMNS, columnOf, rowOf, ROWS } from '../model/board';
import { parsePosition } from '../model/notation';
import { sayLine, TUNES } from '../narration';
import { setupOf } from '../setup';
import type { ActivityRules, Intent, LessonPlay, Snapshot, Update } from '../types';
import { rightNow } from './attempt';
import { hintTasks } from './hints';
import { dueLesson, lessonAt } from './lesson-offer';
import { stageMoment } from './lesson-stages';
import { nextAction, seatsFor, tryActions, tryColumn } from './trying';
import { begin, mapAction, placeKeeper } from './turns';

function stepsIn(snapshot: Snapshot, { lesson }: LessonPlay): Step[] {
  return stepsOf(lesson, setupOf(snapshot).rules);
}

/** After a lesson: what it was offered for, or the next one that is due. */
function onward(snapshot: Snapshot, { then }: LessonPlay): Intent | undefined {
  const due = dueLesson(snapshot);
  return then ? begin(then) : due && { type: 'open-lesson', lesson: due };
}

/** To the map or the list that the lesson was opened from. Today's five on its own has neither. */
function wayBack(snapshot: Snapshot, { then }: LessonPlay): Optional<Action<Intent>> {
  const { t, options } = snapshot;
  if (!then) return pageAction('lessons', t('lessons'));
  if (options.activity === 'unit') return mapAction(snapshot, 'week' in then ? then.week : undefined);
  return (options.activity === 'play' || options.activity === 'puzzles') && pageAction('puzzles', t('puzzles'));
}

function actionsOf(snapshot: Snapshot, activity: LessonPlay, steps: Step[], passed: boolean): Action<Intent>[] {
  const { t } = snapshot;
  const { lesson, at, attempt, then } = activity;
  const turnTo = (step: number): Intent => ({ type: 'turn-to', step });
  const over = passed && at === steps.length - 1;
  const skip: Optional<Action<Intent>> = then && {
    name: 'skip',
    label: t('skip'),
    intent: { type: 'skip-lesson', lesson, then },
  };
  const back = { name: 'back', label: t('back'), intent: turnTo(Math.max(0, at - 1)) };
  const next = over
    ? nextAction(snapshot, onward(snapshot, activity))
    : nextAction(snapshot, passed && turnTo(at + 1), true);
  return present<Action<Intent>>(
    wayBack(snapshot, activity),
    skip && (over ? placeKeeper(skip) : skip),
    ...(attempt ? tryActions(snapshot, { ...activity, attempt }) : [at > 0 ? back : placeKeeper(back)]),
    (passed || !attempt) && next,
  );
}

/** A tap above a place counts, as it would when playing. One below it does not: there a coin would land short. */
function pointAt(
  snapshot: Snapshot,
  activity: LessonPlay,
  step: Step & { stage: 'point' },
  column: number,
  row: number,
): Update {
  const places = winningPlaces(parsePosition(step.moves, setupOf(snapshot).rules), step.player);
  const hit = places.some(({ cell }) => columnOf(cell) === column && rowOf(cell) <= row);
  const pointed = { ...activity, found: hit ? [...activity.found, column] : activity.found, missed: !hit };
  return { ui: { ...snapshot.ui, activity: pointed }, say: sayLine(snapshot), sound: hit ? TUNES[2] : TUNES.refused };
}

export function turnTo(snapshot: Snapshot, { lesson, then }: LessonPlay, step: number): Update {
  return { rows: withStep(snapshot.rows, lesson, step), next: begin(lessonAt(snapshot, lesson, step, then)) };
}

export const lessonPlay: ActivityRules<LessonPlay> = {
  ownsBoard: true,
  standsAlone: true,

  moment(snapshot, activity) {
    const { t } = snapshot;
    const { lesson, at } = activity;
    const steps = stepsIn(snapshot, activity);
    const { stage, moves } = steps[at];
    const position = parsePosition(moves, setupOf(snapshot).rules);
    const { passed, ...moment } = stageMoment(snapshot, activity, position, steps);
    const over = passed && at === steps.length - 1;
    return {
      ...seatsFor(snapshot, CHILD),
      position,
      ...moment,
      stage,
      medal: over,
      steps: { done: at + Number(over), total: steps.length },
      status: over ? t('lessonDone') : t('lessonStage', { lesson: t(lesson), stage: t(`stage-${stage}`) }),
      actions: actionsOf(snapshot, activity, steps, passed),
    };
  },

  press(snapshot, activity, column, row = ROWS) {
    const { rows } = snapshot;
    const { lesson, at, attempt } = activity;
    const steps = stepsIn(snapshot, activity);
    const step = steps[at];
    if (step.stage === 'point')
      return ALL_COLUMNS.includes(column)
        ? pointAt(snapshot, activity, step, column, row)
        : { refused: 'invalid-move' };
    const missed = activity.missed || !rightNow(attempt!).includes(column);
    return tryColumn(snapshot, { ...activity, missed, attempt: attempt! }, column, ({ result }) =>
      result === 'right' && at === steps.length - 1
        ? { rows: withLessonLeft(rows, lesson, true), cheer: !isFinished(rows, lesson) }
        : {},
    );
  },

  anew: (snapshot, activity) => turnTo(snapshot, activity, 0),

  tasks: (_, { attempt, hint }) => (attempt ? hintTasks(attempt.position, hint) : []),
};
