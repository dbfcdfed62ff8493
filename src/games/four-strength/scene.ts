import { scoreNames, winsOf } from '../../runtime/seats';
import { choiceOf } from '../../runtime/snapshot';
import { momentOf } from './activities';
import { stopsNow } from './activities/unit-play';
import { rowsOfLadder } from './coach/ladder';
import { starsIn } from './coach/record';
import { dayOf, starsToday } from './daily/day';
import { RULES } from './model/board';
import { puzzlesOf, sameSetup, setupOf } from './setup';
import type { Scene, Settings, Snapshot } from './types';

function settingsOf(snapshot: Snapshot): Settings {
  const { options, match } = snapshot;
  if (options.activity !== 'play') return options.rules.locked ? {} : { rules: choiceOf(snapshot, options.rules) };
  const next = setupOf(snapshot);
  return {
    opponent: choiceOf(snapshot, options.opponent),
    level: next.level && choiceOf(snapshot, options.level),
    computerPlays: next.level && choiceOf(snapshot, options.computerPlays),
    rules: choiceOf(snapshot, options.rules),
    thinkAhead: options.thinkAhead.locked ? undefined : choiceOf(snapshot, options.thinkAhead),
    waits: !sameSetup(next, match.setup),
  };
}

function otherStars(snapshot: Snapshot): string | undefined {
  const { t, rows } = snapshot;
  const other = RULES.find((rules) => rules !== setupOf(snapshot).rules)!;
  const count = starsIn(rows, rowsOfLadder(other));
  return count ? t('otherStars', { rules: t(other), count }) : undefined;
}

export function scene(snapshot: Snapshot): Scene {
  const { ui, match, options, rows, t } = snapshot;
  const { computer, level } = match.setup;
  const moment = momentOf(snapshot);
  const { rules, moves } = moment.position;
  return {
    ...moment,
    caption: moves || !moment.open ? t(rules) : `${t(rules)}. ${t('tapColumn')}`,
    ...(ui.columnFull && { note: t('full') }),
    settled: moment.settled ?? ui.settled,
    level,
    kind: ui.activity.kind,
    wins: winsOf(snapshot, computer && { side: computer, level }),
    otherStars: () => otherStars(snapshot),
    scoreNames: scoreNames(snapshot),
    learnerName: options.learnerName || options.names[options.childSeat],
    rows,
    puzzles: () => puzzlesOf(snapshot),
    solvedToday: () => (options.activity === 'play' ? starsToday(rows, snapshot.date).length : undefined),
    unit: () => ({ stops: stopsNow(snapshot), today: dayOf(snapshot.date) }),
    settings: () => settingsOf(snapshot),
  };
}
