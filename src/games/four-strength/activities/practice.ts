import { isRefused } from '../../../core/errors';
import { otherPlayer, type Player } from '../model/board';
import { drop, playerToMove } from '../model/position';
import { sayCoin, tuneOf } from '../narration';
import type { ActivityRules, Practice, Snapshot } from '../types';
import { begin, replyTo, turnMoment } from './turns';

/** The child takes the side that is to move, whichever that was in the game. */
function computerIn({ match }: Snapshot, { from }: Practice): Player | undefined {
  return match.setup.computer && otherPlayer(playerToMove(from));
}

export const practice: ActivityRules<Practice> = {
  ownsBoard: true,

  moment(snapshot, activity) {
    const { t } = snapshot;
    return {
      ...turnMoment(snapshot, activity.position, computerIn(snapshot, activity)),
      note: t('practice'),
      actions: [
        { name: 'retry', label: t('tryAgain'), intent: begin({ ...activity, position: activity.from }) },
        { name: 'done', label: t('done'), intent: begin(activity.lookBack) },
      ],
    };
  },

  press(snapshot, activity, column) {
    const played = drop(activity.position, column);
    if (isRefused(played)) return played;
    const ui = { ...snapshot.ui, columnFull: false, activity: { ...activity, position: played.state } };
    return { ui, say: sayCoin(snapshot), sound: tuneOf(played.state) };
  },

  tasks(snapshot, activity) {
    const { position } = activity;
    const replies = position.status === 'playing' && playerToMove(position) === computerIn(snapshot, activity);
    return replies ? [{ key: `practice ${position.moves}`, ...replyTo(snapshot, position) }] : [];
  },
};
