import { scoreNames } from '../../runtime/seats';
import { choiceOf } from '../../runtime/snapshot';
import { momentOf } from './activities';
import { puzzlesOf, sameSetup, setupOf } from './setup';
import type { Scene, Settings, Snapshot } from './types';

function settingsOf(snapshot: Snapshot): Settings {
  const { options, match } = snapshot;
  // Other rules are other puzzles, and would give a graded one a second first try.
  if (options.onlyPuzzles) return options.goal === 'puzzles' ? {} : { rules: choiceOf(snapshot, options.rules) };
  const next = setupOf(snapshot);
  return {
    opponent: choiceOf(snapshot, options.opponent),
    level: next.level && choiceOf(snapshot, options.level),
    computerPlays: next.level && choiceOf(snapshot, options.computerPlays),
    rules: choiceOf(snapshot, options.rules),
    thinkAhead: options.noHints ? undefined : choiceOf(snapshot, options.thinkAhead),
    waits: !sameSetup(next, match.setup),
  };
}

export function scene(snapshot: Snapshot): Scene {
  const { ui, match, options, rows, t } = snapshot;
  return {
    ...momentOf(snapshot),
    ...(ui.columnFull && { note: t('full') }),
    settled: ui.settled,
    level: match.setup.level,
    scoreNames: scoreNames(snapshot),
    learnerName: options.learnerName || options.names[options.childSeat],
    rows,
    puzzles: puzzlesOf(snapshot),
    settings: settingsOf(snapshot),
  };
}
