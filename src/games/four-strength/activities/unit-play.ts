// The unit's map: which activity each of its stops and steps opens.
import { matchOutcome } from '../../../core/match';
import { seedFrom } from '../../../core/random';
import { backToPlay } from '../../../runtime/frame-state';
import { pageAction, present } from '../../../runtime/snapshot';
import type { Action } from '../../../runtime/app';
import { dayOf } from '../daily/day';
import { fourStrength, type Level } from '../model/game';
import { emptyPosition } from '../model/position';
import { setupOf } from '../setup';
import type { Activity, ActivityRules, Intent, Snapshot, UnitHome, Update } from '../types';
import { NAMED_PUZZLES, WEEKS, type Step } from '../unit/plan';
import { dueStep, LAST_STOP, levelOf, stopsOf, withGameAsked, withSeed, type Stop } from '../unit/record';
import { unitCheck } from './check-play';
import { openLesson } from './lesson-offer';
import { weekPuzzle } from './puzzle-play';
import { seatsFor } from './trying';
import { begin, calendarTask, GAME, unitHome } from './turns';

export function stopsNow({ rows, options, date }: Snapshot): Stop[] {
  return stopsOf(rows, options.starts, dayOf(date));
}

/** The page that shows this part of the unit. */
export function pageOf({ week }: UnitHome): string {
  return week === undefined ? 'unit' : `week-${week + 1}`;
}

/** A game under way is never thrown away: she finishes it first. */
export function playAnimal({ rows, match, frame }: Snapshot, level: Level, week?: number): Update {
  const isOver = !!matchOutcome(fourStrength, match);
  return {
    rows: withGameAsked(rows, level, week),
    frame: backToPlay(frame),
    next: isOver ? { type: 'fresh-game' } : begin(GAME),
  };
}

function activityOf(snapshot: Snapshot, week: number, step: Step): Activity {
  if (step === 'lesson') return openLesson(snapshot, WEEKS[week].skill, unitHome(week));
  return weekPuzzle(snapshot, week, step === 'puzzles' ? 0 : NAMED_PUZZLES);
}

/** `step` is missing for a check. */
export function openStop(before: Snapshot, stop: number, step?: Step): Update {
  if (!stopsNow(before)[stop].open) return {};
  const snapshot = { ...before, rows: withSeed(before.rows, seedFrom(before.nextId)) };
  const { rows, frame } = snapshot;
  const week = stop - 1;
  if (!step) return { frame: backToPlay(frame), ...unitCheck(snapshot, stop === LAST_STOP) };
  if (step === 'game') return playAnimal(snapshot, levelOf(rows, week), week);
  return { rows, frame: backToPlay(frame), next: begin(activityOf(snapshot, week, step)) };
}

/** The next thing that she has to do, if anything is open. */
function onward(snapshot: Snapshot): Intent | undefined {
  const stop = stopsNow(snapshot).findIndex(({ open, done }) => open && !done);
  return stop < 0 ? undefined : { type: 'open-stop', stop, step: WEEKS[stop - 1] && dueStep(snapshot.rows, stop - 1) };
}

/** What lies under the map. Only a host that closes the page gets to see it. */
export const unitPlay: ActivityRules<UnitHome> = {
  ownsBoard: true,
  standsAlone: true,

  moment(snapshot) {
    const { t } = snapshot;
    const intent = onward(snapshot);
    return {
      ...seatsFor(snapshot, 1),
      position: emptyPosition(setupOf(snapshot).rules),
      status: t('unit'),
      actions: present<Action<Intent>>(
        pageAction('unit', t('map')),
        intent && { name: 'next', label: t('next'), intent, primary: true },
      ),
    };
  },

  anew: (snapshot) => ({ next: onward(snapshot) }),

  tasks: (snapshot) => (snapshot.options.starts === undefined ? [] : [calendarTask(snapshot)]),
};
