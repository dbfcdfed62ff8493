import { h, type VNode } from '@stencil/core';
import { CANCEL_ICON, Icon } from '../../../ui/icons';
import type { Controller } from '../controller';
import type { Content } from '../../../ui/overlay';
import { LEVELS } from '../model/game';
import { publicScores } from '../model/public-state';
import { Coin } from './coin';
import { Face } from './face';

export const TIE_ICON = 'M12 2a10 10 0 1 0 .01 0M8 10h8m-8 4h8';

export function Scoreboard({ controller }: { controller: Controller }): VNode {
  const { t } = controller;
  const scores = publicScores(controller.session.totals);
  return (
    <ul class="scoreboard">
      {([1, 2] as const).map((player) => (
        <li>
          <Coin player={player} />
          {t('scoreWins', { name: controller.seatName(player), count: scores[`player${player}`] })}
        </li>
      ))}
      <li>
        <Icon path={TIE_ICON} />
        {t('scoreTies', { count: scores.ties })}
      </li>
      <li>
        <Icon path={CANCEL_ICON} />
        {t('scoreCanceled', { count: scores.canceled })}
      </li>
    </ul>
  );
}

/** The record against each level that has been played. */
export function levelRecords({ t, session: { totals } }: Controller): Content {
  const rows = LEVELS.flatMap((level) => {
    const [won, lost, tied] = ['won', 'lost', 'tied'].map((result) => totals[result + level] ?? 0);
    if (!(won + lost + tied)) return [];
    return (
      <li>
        <Face level={level} />
        {t('levelRecord', { name: `${level} ${t(`level${level}`)}`, won, lost, tied })}
      </li>
    );
  });
  return rows.length > 0 && [<h3>{t('records')}</h3>, <ul class="scoreboard">{rows}</ul>];
}
