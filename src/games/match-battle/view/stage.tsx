import { h, type VNode } from '@stencil/core';
import type { Drawing } from '../../../art/drawing';
import { Art } from '../../../ui/art';
import type { View } from '../../../ui/view';
import { bossArt, characterOf } from '../art/bosses';
import { GEMS } from '../art/gems';
import { heroArt } from '../art/hero';
import { EXTRA_MOVE_COST, MAX_HEALTH } from '../model/fight';
import type { Icon } from '../model/grid';
import type { MatchBattle } from '../types';

interface GaugeProps {
  name: string;
  label: string;
  value: number;
  max: number;
  icon: Icon;
}

function Gauge({ name, label, value, max, icon }: GaugeProps): VNode {
  return (
    <div part={name} class={`gauge ${icon}`} role="img" aria-label={`${label} ${value}/${max}`}>
      <i style={{ transform: `scaleX(${Math.min(1, value / max)})` }} />
      <Art of={GEMS[icon]} />
      <b key={value}>{value}</b>
    </div>
  );
}

/** The boss and the hero, each with a seat. It stands beside the grid, where the frame's seats would cost a row of it. */
export function Stage({ scene: { t, frame, fighters, bossName, ended } }: View<MatchBattle>): VNode {
  const { boss, bossHealth, health, energy, skill, wait } = frame.fight;
  const fighter = (side: keyof typeof fighters, drawing: Drawing): VNode => {
    const { pose, loss } = fighters[side];
    return (
      // A new node for each column of a battle starts its animation again.
      <div key={`${side} ${frame.column}`} class={`fighter ${side}`}>
        <div class={pose}>
          <Art of={drawing} />
        </div>
        {loss > 0 && <b>−{loss}</b>}
      </div>
    );
  };
  return (
    <div class="stage">
      <div class="corner">
        <b key={bossName}>{bossName}</b>
        <Gauge
          name="boss-gauge"
          label={`${bossName}: ${t('health')}`}
          value={bossHealth}
          max={boss.health}
          icon="heart"
        />
      </div>
      <div class="ring" style={{ '--land': characterOf(boss).land }} role="img" aria-label={bossName}>
        <div class="fuse">
          {!ended && [...Array(Math.max(wait, skill.wait))].map((_, move) => <i class={{ left: move < wait }} />)}
        </div>
        {fighter('boss', bossArt(boss, fighters.boss.pose))}
        {fighter('hero', heroArt(fighters.hero.pose))}
      </div>
      <div class="corner">
        <b key={t('you')}>{t('you')}</b>
        <Gauge name="health-gauge" label={`${t('you')}: ${t('health')}`} value={health} max={MAX_HEALTH} icon="heart" />
        <Gauge name="energy-gauge" label={t('energy')} value={energy} max={EXTRA_MOVE_COST} icon="energy" />
      </div>
    </div>
  );
}
