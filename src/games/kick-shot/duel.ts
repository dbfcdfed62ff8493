// A match of the lounge, in which the server holds the cards and rolls the dice.
import { duelOf, type Duel } from '../../runtime/room';
import type { Fact, State } from './model/state';
import type { Snapshot } from './types';

/** Its states hold no card but the child's own. */
export interface RemoteMatch {
  ply: number;
  state: State;
  last?: { before: State; facts: Fact[] };
}

export function kickDuel(snapshot: Snapshot): Duel<RemoteMatch> | undefined {
  return duelOf(snapshot);
}

/** The side that this device plays, unless two friends share it. */
export function ownSide(snapshot: Snapshot): 1 | 2 | undefined {
  return kickDuel(snapshot)?.you ?? (snapshot.match.setup.computer && 1);
}
