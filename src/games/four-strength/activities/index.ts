import type { Activity, ActivityRules, Moment, Snapshot } from '../types';
import { checkPlay } from './check-play';
import { dailyPlay } from './daily-play';
import { lessonPlay } from './lesson-play';
import { lookBack } from './look-back';
import { matchPlay } from './match-play';
import { practice } from './practice';
import { puzzlePlay } from './puzzle-play';
import { thinkAhead } from './think-ahead';
import { unitPlay } from './unit-play';

const RULES: { [Kind in Activity as Kind['kind']]: ActivityRules<Kind> } = {
  game: matchPlay,
  'think-ahead': thinkAhead,
  puzzle: puzzlePlay,
  lesson: lessonPlay,
  daily: dailyPlay,
  check: checkPlay,
  unit: unitPlay,
  'look-back': lookBack,
  practice,
};

export function rulesOf({ kind }: Activity): ActivityRules<Activity> {
  return RULES[kind];
}

export function momentOf(snapshot: Snapshot, activity: Activity = snapshot.ui.activity): Moment {
  return rulesOf(activity).moment(snapshot, activity);
}
