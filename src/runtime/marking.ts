// A mark, once earned, stays.
import { atLeastEarned, homeworkNumber, withEarned } from '../core/earned';
import type { Progress } from '../core/goal';
import type { App, AppTypes, Snapshot } from './app';

/** More would not fit SCORM 1.2 beside the longest game. */
const FEW_HOMEWORKS = 3;

export interface Marking<A extends AppTypes> {
  /** What the save's work is worth, as it is dealt and scored today. */
  workOut(snapshot: Snapshot<A>): Progress;
  /** What tells two homeworks apart, besides the goal and its count. See `homeworkNumber`. */
  terms?(snapshot: Snapshot<A>): unknown[];
  /** How many homeworks' marks one save keeps. */
  most?: number;
}

/** The part of an app that gives its progress, and keeps it from falling. Without a goal there is no mark to keep. */
export function marking<A extends AppTypes>({
  workOut,
  terms = () => [],
  most = FEW_HOMEWORKS,
}: Marking<A>): Pick<App<A>, 'progress' | 'keepMark'> {
  const homeworkOf = (snapshot: Snapshot<A>): number =>
    homeworkNumber([snapshot.options.goal, snapshot.options.goalCount, ...terms(snapshot)]);
  return {
    progress: (snapshot) =>
      snapshot.options.hasGoal
        ? atLeastEarned(snapshot.rows, homeworkOf(snapshot), workOut(snapshot))
        : workOut(snapshot),
    keepMark: (snapshot) =>
      snapshot.options.hasGoal
        ? withEarned(snapshot.rows, homeworkOf(snapshot), workOut(snapshot), most)
        : snapshot.rows,
  };
}
