// One puzzle of a race in the lounge. The table is the child's own, and the server hears of each change to it.
import { randomFrom } from '../../core/random';
import type { Task } from '../../runtime/app';
import { duelOf, type Duel } from '../../runtime/room';
import { EMPTY_HAND } from './hand';
import { TABLE, type Pose } from './model/pieces';
import { blown, wandered, type Effect } from './model/weapons';
import { isOver, posesOf, stored } from './table';
import type { BattleTans, Snapshot, Update } from './types';

const GUST_MS = 100;

export interface Race {
  /** Where the server has the pieces. They are laid there at the start, and whenever `bangs` grows. */
  poses: Pose[];
  bangs: number;
  /** The weapon that is at work on this table. */
  effect?: Effect;
  /** The piece that it has stolen. */
  missing?: number;
}

export function raceOf(snapshot: Snapshot): Duel<Race> | undefined {
  return duelOf(snapshot);
}

export function isFrozen(snapshot: Snapshot): boolean {
  return raceOf(snapshot)?.open === false;
}

export function missingPiece(snapshot: Snapshot): number | undefined {
  return raceOf(snapshot)?.play.missing;
}

/** The pieces as a finger finds them: a stolen one is nowhere on the table. */
export function withinReach(snapshot: Snapshot): Pose[] {
  return posesOf(snapshot).map((pose, piece) =>
    piece === missingPiece(snapshot) ? { ...pose, x: -TABLE.width } : pose,
  );
}

export function followRace(snapshot: Snapshot, before?: Snapshot): Update {
  const { play } = raceOf(snapshot)!;
  const lays = !isOver(snapshot) && play.bangs !== (before && raceOf(before)?.play.bangs);
  const losesHold = isFrozen(snapshot) || (play.missing !== undefined && play.missing === snapshot.ui.hand.selected);
  return {
    ...(lays && { match: stored(snapshot, { poses: play.poses }) }),
    ...(losesHold && { ui: { ...snapshot.ui, hand: EMPTY_HAND } }),
  };
}

/** Tells the lounge of what the child, or the wind, has done. */
export function reported(snapshot: Snapshot, update: Update): Update {
  if (!update.match || !raceOf(snapshot)) return update;
  const { poses, won } = update.match.state;
  return { ...update, toRoom: { move: { poses, solved: won } }, cheer: won };
}

export function gust(snapshot: Snapshot): Update {
  const { ui } = snapshot;
  const drift = raceOf(snapshot)!.play.effect === 'wind' ? blown : wandered;
  const poses = drift(posesOf(snapshot), ui.hand.held && ui.hand.selected, ui.ticks, randomFrom(ui.ticks));
  return { match: stored(snapshot, { poses }), ui: { ...ui, ticks: ui.ticks + 1 } };
}

export function raceTasks(snapshot: Snapshot): Task<BattleTans>[] {
  const effect = raceOf(snapshot)?.play.effect;
  if ((effect !== 'wind' && effect !== 'wander') || isOver(snapshot)) return [];
  return [{ key: `gust ${snapshot.ui.ticks}`, pause: { ms: GUST_MS }, message: () => ({ type: 'gust' }) }];
}
