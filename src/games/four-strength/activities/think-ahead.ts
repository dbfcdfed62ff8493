import { threatsOf } from '../coach/threats';
import { columnOf } from '../model/board';
import { after, playerToMove } from '../model/position';
import type { ActivityRules, ThinkAhead } from '../types';
import { begin, GAME, namesAgainst } from './turns';

export const thinkAhead: ActivityRules<ThinkAhead> = {
  moment(snapshot, activity) {
    const { match, t } = snapshot;
    const { computer } = match.setup;
    const { pointed } = activity;
    const tried = after(match.state, activity.column);
    const player = playerToMove(tried);
    const names = namesAgainst(snapshot, computer);
    const wins = threatsOf(tried, player).map(columnOf);
    const column = wins.find((win) => win === pointed) ?? wins[0];
    return {
      position: pointed ? after(tried, column) : tried,
      status: t('think-ahead'),
      names,
      computer,
      player,
      open: !pointed,
      pointing: true,
      mood: !pointed ? 'thinking' : column === pointed ? 'right' : 'wrong',
      note: t(!pointed ? 'whereNext' : column === pointed ? 'foundIt' : 'hereItIs', { name: names[player], column }),
      actions: [
        { name: 'retry', label: t('chooseAgain'), intent: begin(GAME), primary: !!pointed },
        { name: 'anyway', label: t('anyway'), intent: { type: 'anyway' } },
      ],
    };
  },

  press: (_, activity, pointed) => ({ next: { type: 'show', activity: { ...activity, pointed } } }),
};
