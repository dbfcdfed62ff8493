import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { CANCEL_ICON, Icon, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { View } from '../../../ui/view';
import { bossArt } from '../art/bosses';
import { GEMS } from '../art/gems';
import type { MatchBattle } from '../types';
import { ICONS } from '../model/grid';
import { Clash } from './battle-bar';

const LOCK_ICON = 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4';

function example(kind: 'threat' | 'strike'): VNode {
  return (
    <div class="lane" aria-hidden="true">
      <Clash kind={kind} blow={5} guard={2} />
    </div>
  );
}

export function helpPage({ scene: { t, frame } }: View<MatchBattle>): Page {
  const steps = [
    [<Art of={bossArt(frame.fight.boss, 'ready')} />, t('helpPlan')],
    ...ICONS.map((icon) => [<Art of={GEMS[icon]} />, t(`help-${icon}`)]),
    [example('threat'), t('helpBar')],
    [example('strike'), t('helpBattle')],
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
    body: (
      <div class="ladder">
        {ladder().map(({ boss, name, beaten, locked }) => (
          <button
            part="button boss-button"
            class="rung"
            disabled={locked}
            onClick={() => send({ type: 'fight', boss })}
          >
            <Art of={bossArt(boss, beaten ? 'beaten' : locked ? 'calm' : 'ready')} />
            <span>{name}</span>
            {beaten ? (
              <small>
                <Art of={MEDAL} />
                {t('beaten')}
              </small>
            ) : (
              locked && (
                <small>
                  <Icon path={LOCK_ICON} />
                  {t('locked')}
                </small>
              )
            )}
          </button>
        ))}
      </div>
    ),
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
