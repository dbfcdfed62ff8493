import { h, type VNode } from '@stencil/core';
import { Coin } from '../../../ui/coin';
import { Icon } from '../../../ui/icons';
import type { View } from '../../../ui/view';
import type { KickShot } from '../types';
import { mustRoll } from '../model/legal-moves';
import { Die } from './art';
import { Pitch } from './pitch';

const CARDS_ICON = 'M9 3h11v16H9zM5 6 2 7l4 15 8-3';

export function MatchView({ scene, send }: View<KickShot>): VNode {
  const { t, computersTurn, hand, rolled } = scene;
  const { goals, half, turns, halfTurns } = scene.pitch;
  const [first, second] = goals;
  const label = computersTurn ? t('wait') : mustRoll(hand) ? t('roll') : t('myCards');

  return (
    <div key="match" class="match">
      <div class="tally">
        <div class="goals" part="score" role="img" aria-label={t('score', { first, second })}>
          <Coin player={1} />
          {first} : {second}
          <Coin player={2} />
        </div>
        <span key={turns}>{t('clock', { half, count: Math.max(0, halfTurns - turns) })}</span>
      </div>
      <Pitch scene={scene} send={send} />
      <div class="controls">
        <div key={scene.moveCount} part="dice" class={{ rolled }}>
          {scene.dice.map((value) => (
            <Die value={value} />
          ))}
        </div>
        {!scene.over && (
          <button
            key="turn"
            part="button turn-button"
            class={{ primary: !computersTurn }}
            tabindex="0"
            aria-disabled={String(computersTurn)}
            data-place="turn"
            onClick={() => send({ type: 'turn' })}
            onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          >
            <span key={label}>
              {!mustRoll(hand) && <Icon path={CARDS_ICON} />}
              {label}
            </span>
          </button>
        )}
      </div>
    </div>
  );
}
