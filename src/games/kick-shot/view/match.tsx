import { h, type VNode } from '@stencil/core';
import { Art } from '../../../ui/art';
import { Coin } from '../../../ui/coin';
import type { View } from '../../../ui/view';
import { die, FAN_OF_CARDS } from '../art/things';
import type { KickShot } from '../types';
import { Crowd } from './field';
import { Pitch } from './pitch';

function TurnButton({ scene: { t, offer }, send }: View<KickShot>): VNode | null {
  if (!offer) return null;
  const waits = offer === 'wait';
  const label = t(offer);
  return (
    <button
      key="turn"
      type="button"
      part="button turn-button"
      class={{ primary: !waits }}
      tabindex="0"
      aria-disabled={String(waits)}
      data-place="turn"
      onClick={() => send({ type: 'turn' })}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {!waits && <Art of={offer === 'roll' ? die(5) : FAN_OF_CARDS} />}
      <span key={label}>{label}</span>
    </button>
  );
}

export function MatchView({ scene, send }: View<KickShot>): VNode {
  const { t, shownSituation } = scene;
  const { goals, half, turns, halfTurns } = scene.pitch;
  const [first, second] = goals;
  const clock = t('clock', { half, count: Math.max(0, halfTurns - turns) });

  return (
    <div key="match" class="match">
      <div class="stadium">
        <Crowd cheering={!!scene.lineup.cheering} />
        <div key={`score ${goals}`} part="score" role="img" aria-label={t('score', { first, second })}>
          <Coin player={1} />
          {first} : {second}
          <Coin player={2} />
        </div>
        <p key={clock} class="hoarding">
          {clock}
        </p>
        <Pitch scene={scene} send={send} />
        <p key={shownSituation} class="hoarding">
          {shownSituation}
        </p>
      </div>
      <TurnButton scene={scene} send={send} />
    </div>
  );
}
