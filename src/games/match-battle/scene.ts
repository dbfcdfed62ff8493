import { matchOutcome } from '../../core/match';
import type { Action } from '../../runtime/app';
import { gameAction, pageAction, present } from '../../runtime/snapshot';
import { forecastOf } from './describe';
import { extraMoveRefusal } from './model/fight';
import { beatenTotal, matchBattle, placeReached } from './model/game';
import type { Intent, Scene, Snapshot } from './types';
import { columnSums, nameOf, statusOf } from './words';

export function scene(snapshot: Snapshot): Scene {
  const { t, match, options, scores, ui } = snapshot;
  const { state, moves } = match;
  const { frames } = ui;
  const frame = frames[0] ?? { fight: state, beats: 0 };
  const playing = !matchOutcome(matchBattle, match);
  // The buttons of the end would give it away, and invite a tap that skips the last battle.
  const ended = !playing && !frames.length;
  const reached = placeReached(options.ladder, scores.totals);
  const next = options.ladder[reached];
  const climbs = state.status === 'won' && !options.fixedBoss && next.name !== state.boss.name;
  const resting = frames.length ? '' : (ui.note ?? (moves.length ? '' : t('start')));
  return {
    status: statusOf(snapshot, frame.fight),
    note: frame.column === undefined ? resting : columnSums(t, frame.fight, frame.column),
    actions: present<Action<Intent>>(
      playing && !options.noHints && { name: 'hint', label: t('hint'), intent: { type: 'hint' } },
      playing &&
        moves.length > 0 && {
          name: 'extra-move',
          label: t('extraMove'),
          intent: { type: 'move', move: 'extra-move' },
          primary: !extraMoveRefusal(state),
        },
      !options.fixedBoss && (ended || !moves.length) && pageAction('bosses', t('bosses')),
      (playing || ended) && gameAction(matchBattle, snapshot),
    ),
    suspense: frames.length > 0,
    frame,
    frameCount: moves.length + frames.length,
    grid: state.grid,
    selected: ui.selected,
    hinted: ui.hinted,
    ended,
    bossName: nameOf(snapshot, state.boss),
    forecast: t('forecast', forecastOf(frame.fight)),
    nextBoss: climbs ? t('nextBoss', { name: nameOf(snapshot, next) }) : undefined,
    ladder: options.ladder.map((boss, place) => ({
      boss,
      name: nameOf(snapshot, boss),
      beaten: !!scores.totals[beatenTotal(boss)],
      locked: place > reached,
    })),
  };
}
