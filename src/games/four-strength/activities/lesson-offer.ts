// The ways into a lesson.
import type { Action } from '../../../runtime/app';
import type { Optional } from '../../../runtime/snapshot';
import { attemptAt } from './attempt';
import { LESSON_IDS, type LessonId } from '../lessons/lesson';
import { isFinished, isStuck, lessonUnderWay, offersLesson } from '../lessons/record';
import { stepsOf } from '../lessons/steps';
import { parsePosition } from '../model/notation';
import type { Skill } from '../model/skills';
import { setupOf } from '../setup';
import type { Activity, Intent, LessonPlay, Snapshot } from '../types';

export function lessonAt(snapshot: Snapshot, lesson: LessonId, step: number, then?: Activity): LessonPlay {
  const { rules } = setupOf(snapshot);
  const steps = stepsOf(lesson, rules);
  const at = step < steps.length ? step : 0;
  const { stage, moves } = steps[at];
  const tries = stage === 'marked' || stage === 'alone';
  const attempt = tries ? attemptAt(snapshot.search, parsePosition(moves, rules)) : undefined;
  return { kind: 'lesson', lesson, at, found: [], attempt, then };
}

/** From its start, or from where it was left half-way. */
export function openLesson(snapshot: Snapshot, lesson: LessonId, then?: Activity): LessonPlay {
  const underWay = lessonUnderWay(snapshot.rows);
  return lessonAt(snapshot, lesson, underWay?.lesson === lesson ? underWay.step : 0, then);
}

/** The one that the host named, then one left half-way, then the first that is unfinished. */
export function dueLesson({ rows, options }: Snapshot): LessonId | undefined {
  return [options.lesson, lessonUnderWay(rows)?.lesson, ...LESSON_IDS].find((id) => id && !isFinished(rows, id));
}

/** The Lesson button beside a puzzle. It is the main one for a child who is stuck. */
export function lessonAction(
  { rows, t }: Snapshot,
  skill: Skill,
  hasTriedIt: boolean,
  then: Activity,
): Optional<Action<Intent>> {
  if (!offersLesson(rows, skill, hasTriedIt)) return undefined;
  const intent: Intent = { type: 'open-lesson', lesson: skill, then };
  return { name: 'lesson', label: t('lesson'), intent, primary: isStuck(rows, skill) };
}

/** What `activity="learn"` opens on. A link to one lesson opens it even once it is finished. */
export function firstLesson(snapshot: Snapshot): LessonPlay {
  const { lesson, goalCount } = snapshot.options;
  const named = goalCount === 1 ? lesson : undefined;
  return openLesson(snapshot, named ?? dueLesson(snapshot) ?? lesson ?? LESSON_IDS[0]);
}
