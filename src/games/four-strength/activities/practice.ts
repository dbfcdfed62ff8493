import { isRefused } from '../../../core/errors';
import { drop, playerToMove } from '../model/position';
import { sayCoin, tuneOf } from '../narration';
import type { ActivityRules, Practice } from '../types';
import { begin, replyTo, turnMoment } from './turns';

export const practice: ActivityRules<Practice> = {
  ownsBoard: true,

  moment(snapshot, activity) {
    const { t } = snapshot;
    return {
      ...turnMoment(snapshot, activity.position, snapshot.match.setup.computer),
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
    const replies = position.status === 'playing' && playerToMove(position) === snapshot.match.setup.computer;
    return replies ? [{ key: `practice ${position.moves}`, ...replyTo(snapshot, position) }] : [];
  },
};
