import { refuse, type Refused } from '../core/errors';
import type { GameTypes } from '../core/game';
import type { Progress } from '../core/goal';
import type { Save } from '../core/save';
import type { SaveProblem } from '../core/saved-record';

const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'storage-unavailable': 'Storage is blocked, so the game is not being saved.',
  'storage-full': 'Storage is full, so the game is not being saved.',
  'save-newer': 'The save is from a newer release, so the game is not being saved.',
  'save-unreadable': 'Part of the save was unreadable and has been set aside.',
};

/** How things stand, as far as the host is told. */
export interface Report {
  saveName: string;
  /** Missing until the save has arrived. */
  progress?: Progress;
  problems: Refused[];
  /** The details of the events that fire whenever they differ, by name. As JSON, so that no listener can alter them. */
  followed: Record<string, string>;
}

export function saveProblems({ damaged, blocked }: Save<GameTypes>): Refused[] {
  const codes: SaveProblem[] = [...(damaged ? ['save-unreadable' as const] : []), ...(blocked ? [blocked] : [])];
  return codes.map((code) => refuse(code, SAVE_PROBLEMS[code]));
}

/** The events that tell of each problem when it begins, of the progress when it or the learner changes, and of what is followed. */
export function newsSince(told: Report | undefined, report: Report): [name: string, detail: object][] {
  const begun = report.problems.filter(({ message }) => !told?.problems.some((known) => known.message === message));
  const events = begun.map(({ refused, message }): [string, object] => ['fs-error', { code: refused, message }]);
  const same = told?.saveName === report.saveName && JSON.stringify(told.progress) === JSON.stringify(report.progress);
  if (!same && report.progress) events.push(['fs-progress', report.progress]);
  for (const [name, json] of Object.entries(report.followed))
    if (json !== told?.followed[name]) events.push([name, JSON.parse(json)]);
  return events;
}
