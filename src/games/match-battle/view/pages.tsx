import { h, type VNode } from '@stencil/core';
import { CANCEL_ICON, Icon, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { Controller } from '../controller';
import { beatenTotal } from '../model/game';
import { ICONS } from '../model/grid';
import { BossArt, Gem } from './art';

export function helpPage({ t, session }: Controller): Page {
  const steps = [
    [<BossArt boss={session.match.setup.boss} />, t('helpPlan')],
    ...ICONS.map((icon) => [<Gem icon={icon} />, t(`help-${icon}`)]),
    [<b>5−2=3</b>, t('helpBattle')],
  ];
  return {
    title: t('help'),
    body: [<p>{t('helpSwap')}</p>, <Steps steps={steps} />, <p>{t('helpKeys')}</p>],
  };
}

/** Beating one boss opens the next. */
export function ladderPage(controller: Controller): Page {
  const { t, ladder, session, shell } = controller;
  const reached = ladder.reached(session.totals);
  return {
    title: t('bosses'),
    body: ladder.bosses.map((boss, place) => {
      const fight = (): void => {
        shell.close();
        controller.fight(boss);
      };
      return (
        <button part="button boss-button" class="rung" disabled={place > reached} onClick={fight}>
          <BossArt boss={boss} />
          <span>{controller.nameOf(boss)}</span>
          {session.totals[beatenTotal(boss)]
            ? [<Icon path={STAR_ICON} />, t('beaten')]
            : place > reached && t('locked')}
        </button>
      );
    }),
  };
}

export function Scores({ controller: { t, session } }: { controller: Controller }): VNode {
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
          {t(`score-${total}`, { count: session.totals[total] ?? 0 })}
        </li>
      ))}
    </ul>
  );
}
