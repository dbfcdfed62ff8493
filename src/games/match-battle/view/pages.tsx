import { h, type VNode } from '@stencil/core';
import { CANCEL_ICON, Icon, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { View } from '../../../ui/view';
import type { MatchBattle } from '../types';
import { ICONS } from '../model/grid';
import { BossArt, Gem } from './art';

export function helpPage({ scene: { t, frame } }: View<MatchBattle>): Page {
  const steps = [
    [<BossArt boss={frame.fight.boss} />, t('helpPlan')],
    ...ICONS.map((icon) => [<Gem icon={icon} />, t(`help-${icon}`)]),
    [<b>5−2=3</b>, t('helpBattle')],
  ];
  return {
    title: t('help'),
    body: [<p>{t('helpSwap')}</p>, <Steps steps={steps} />, <p>{t('helpKeys')}</p>],
  };
}

/** Beating one boss opens the next. */
export function ladderPage({ scene: { t, ladder }, send }: View<MatchBattle>): Page {
  return {
    title: t('bosses'),
    body: ladder.map(({ boss, name, beaten, locked }) => (
      <button part="button boss-button" class="rung" disabled={locked} onClick={() => send({ type: 'fight', boss })}>
        <BossArt boss={boss} />
        <span>{name}</span>
        {beaten ? [<Icon path={STAR_ICON} />, t('beaten')] : locked && t('locked')}
      </button>
    )),
  };
}

export function Scores({ scene: { t, totals } }: View<MatchBattle>): VNode {
  const icons = {
    wins: STAR_ICON,
    losses: 'M12 21 4 13a5 5 0 0 1 8-7 5 5 0 0 1 8 7zm0-15-2 5 3 2-1 8',
    canceled: CANCEL_ICON,
  };
  return (
    <ul class="scoreboard">
      {(['wins', 'losses', 'canceled'] as const).map((total) => (
        <li>
          <Icon path={icons[total]} />
          {t(`score-${total}`, { count: totals[total] ?? 0 })}
        </li>
      ))}
    </ul>
  );
}
