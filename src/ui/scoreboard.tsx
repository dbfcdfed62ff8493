import { h, type VNode } from '@stencil/core';
import type { Totals } from '../core/tally';
import { publicScores, type Player } from '../core/two-players';
import type { Translate } from '../core/translate';
import { Coin } from './coin';
import { CANCEL_ICON, Icon } from './icons';
import type { TwoPlayersKey } from '../locales/section';

interface ScoreboardProps {
  t: Translate<TwoPlayersKey>;
  totals: Totals;
  scoreNames: Record<Player, string>;
}

const TIE_ICON = 'M12 2a10 10 0 1 0 .01 0M8 10h8m-8 4h8';

/** The four lines of a game for two. */
export function Scoreboard({ t, totals, scoreNames }: ScoreboardProps): VNode {
  const scores = publicScores(totals);
  return (
    <ul class="scoreboard">
      {([1, 2] as const).map((player) => (
        <li>
          <Coin player={player} />
          {t('scoreWins', { name: scoreNames[player], count: scores[`player${player}`] })}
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
