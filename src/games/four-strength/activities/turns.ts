// What the activities with ordinary turns share.
import type { Action } from '../../../runtime/app';
import { playerNames } from '../../../runtime/seats';
import type { Optional } from '../../../runtime/snapshot';
import type { Player } from '../model/board';
import { playerToMove, winnerOf, type Position } from '../model/position';
import type { Activity, Intent, MatchPlay, Moment, Snapshot, Task } from '../types';

export const GAME: MatchPlay = { kind: 'game' };

/** Long enough to see one's own coin land. Search runs during the pause. */
const PAUSE_MS = 600;

export function begin(activity: Activity): Intent {
  return { type: 'begin', activity };
}

/** An unseen stand-in, so that no other button moves into this one's place. */
export function placeKeeper(action: Action<Intent>): Action<Intent> {
  return { ...action, name: `${action.name}-place`, idle: true };
}

/** Done, where there is a game to go back to. */
export function leaveAction({ options, t }: Snapshot): Optional<Action<Intent>> {
  return options.activity === 'play' && { name: 'done', label: t('done'), intent: begin(GAME) };
}

export function namesAgainst(snapshot: Snapshot, computer?: Player): Moment['names'] {
  return playerNames(snapshot, computer && { side: computer, name: snapshot.t(`level${snapshot.match.setup.level!}`) });
}

/** An ordinary turn, or its result. */
export function turnMoment(snapshot: Snapshot, position: Position, computer?: Player): Omit<Moment, 'actions'> {
  const { t } = snapshot;
  const names = namesAgainst(snapshot, computer);
  const playing = position.status === 'playing';
  const player = playing ? playerToMove(position) : winnerOf(position);
  const open = playing && player !== computer;
  const status = player ? t(open ? 'turn' : playing ? 'thinking' : 'won', { name: names[player] }) : t('tie');
  const mood = !playing && player && player !== computer ? 'joy' : undefined;
  return { position, names, computer, player, open, status, mood };
}

export function replyTo({ match }: Snapshot, position: Position): Omit<Task, 'key'> {
  return {
    pause: { ms: PAUSE_MS },
    search: { name: 'move', args: [position, match.setup.level, match.id] },
    message: (column: number) => ({ type: 'reply', column }),
  };
}
