import { progressOf, type Progress } from '../../core/goal';
import type { Marking } from '../../runtime/marking';
import { gamesProgress } from '../../runtime/snapshot';
import { checkProgress } from './check/record';
import { puzzleProgress } from './coach/homework';
import { PUZZLES_A_DAY, solvedDailies } from './daily/day';
import { LESSON_IDS } from './lessons/lesson';
import { lessonProgress } from './lessons/record';
import { contentOf } from './setup';
import type { FourStrength, Snapshot } from './types';
import { unitProgress } from './unit/record';

/** Lessons and Today's five have no games, so there any other goal means finishing what they offer. */
function workOut(snapshot: Snapshot): Progress {
  const { rows, options } = snapshot;
  const { activity, goal, goalCount, lesson } = options;
  if (activity === 'unit') return unitProgress(rows);
  if (activity === 'check') return checkProgress(rows);
  if (goal === 'lessons') return lessonProgress(rows, goalCount, lesson);
  if (activity === 'learn') {
    const offered = lesson ? 1 : LESSON_IDS.length;
    return lessonProgress(rows, goalCount > 1 ? goalCount : offered, lesson);
  }
  // Those puzzles fit each child, so a share of first tries would tell the teacher nothing.
  if (activity === 'daily')
    return progressOf('puzzles', goal === 'puzzles' ? goalCount : goalCount * PUZZLES_A_DAY, solvedDailies(rows));
  const { homework } = contentOf(snapshot);
  return homework ? puzzleProgress(rows, homework, options.scoring) : gamesProgress(snapshot, options.asked);
}

/** The rules are the host's: a child who chooses others in Settings is still at the same homework. */
function terms({ options }: Snapshot): unknown[] {
  const { activity, goal, lesson, rules, asked } = options;
  if (activity === 'check' || activity === 'unit') return [activity];
  if (goal === 'lessons' || activity === 'learn') return ['lessons', lesson];
  if (activity === 'daily') return ['daily'];
  return goal === 'puzzles' ? [rules.given, ...options.content(rules.given).list.terms] : [asked];
}

export const MARKING: Marking<FourStrength> = { workOut, terms, most: 12 };
