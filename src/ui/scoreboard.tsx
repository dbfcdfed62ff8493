import { h, type VNode } from '@stencil/core';
import type { Totals } from '../core/tally';
import { publicScores, type Player } from '../core/two-players';
import type { Translate } from '../platform/translate';
import { Coin } from './coin';
import { CANCEL_ICON, Icon } from './icons';
import type { TwoPlayersKey } from './locales/en';

interface TwoPlayerController {
  t: Translate<TwoPlayersKey>;
  session: { totals: Totals };
  /** The host's name for a side only if every win there is that person's. */
  scoreName(player: Player): string;
}

const TIE_ICON = 'M12 2a10 10 0 1 0 .01 0M8 10h8m-8 4h8';

/** The four lines of a game for two. */
export function Scoreboard({ controller }: { controller: TwoPlayerController }): VNode {
  const { t } = controller;
  const scores = publicScores(controller.session.totals);
  return (
    <ul class="scoreboard">
      {([1, 2] as const).map((player) => (
        <li>
          <Coin player={player} />
          {t('scoreWins', { name: controller.scoreName(player), count: scores[`player${player}`] })}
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
