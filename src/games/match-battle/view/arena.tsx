import { h, type VNode } from '@stencil/core';
import { wireOnce, type View } from '../../../ui/view';
import type { MatchBattle } from '../types';
import { damageOf, EXTRA_MOVE_COST, MAX_HEALTH } from '../model/fight';
import { ALL_CELLS, COLUMNS, type Icon } from '../model/grid';
import { placeOf } from '../words';
import { BossArt, Gem } from './art';
import { wireGrid } from './swap-input';

const ROW_STARTS = ALL_CELLS.filter((cell) => cell % COLUMNS === 0);

/** Each pair of rows is a subtraction: the blow above, and what stops it below. */
function BattleBar({ scene: { t, frame } }: View<MatchBattle>): VNode {
  const { fight, column } = frame;
  const { taken, dealt } = damageOf(fight);
  const rows: [label: string, icon: Icon, values: number[], kind: string, through?: number[]][] = [
    [t('boss'), 'sword', fight.skill.attack, 'threat', taken],
    [t('you'), 'shield', fight.defence, 'guard'],
    [t('you'), 'sword', fight.attack, 'strike', dealt],
    [t('boss'), 'shield', fight.skill.defence, 'guard'],
  ];
  return (
    <div part="battle-bar" role="table" aria-label={t('bar')}>
      {rows.map(([label, icon, values, kind, through]) => (
        <div role="row" class={kind}>
          <div role="rowheader" aria-label={`${label}: ${t(icon)}`}>
            <span>{label}</span>
            <Gem icon={icon} />
          </div>
          {values.map((value, at) => (
            <div role="cell" class={{ through: !!through?.[at], none: !value, now: at === column }}>
              <span key={value}>{value}</span>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function Gauge({
  name,
  label,
  value,
  max,
  icon,
}: {
  name: string;
  label: string;
  value: number;
  max: number;
  icon: Icon;
}): VNode {
  return (
    <div part={name} class={`gauge ${icon}`} role="img" aria-label={`${label} ${value}/${max}`}>
      <i style={{ transform: `scaleX(${Math.min(1, value / max)})` }} />
      <Gem icon={icon} />
      <b key={value}>{value}</b>
    </div>
  );
}

function IconGrid({ scene, send }: View<MatchBattle>): VNode {
  const { t, frame, grid, hinted, selected } = scene;
  const cell = (at: number): VNode => {
    const icon = frame.fight.grid[at];
    const [right, down] = frame.arrivals?.[at] ?? [];
    const arriving = right !== undefined;
    return (
      <div
        part="cell"
        role="gridcell"
        data-cell={at}
        data-place={at}
        tabindex={at ? '-1' : '0'}
        class={{ hinted: !!hinted?.includes(at), now: at % COLUMNS === frame.column }}
        aria-selected={String(at === selected)}
        // The name is of the grid as it will settle, so that a screen reader never waits for an animation.
        aria-label={`${t(grid[at])}. ${placeOf(t, at)}`}
      >
        <div
          part={`icon ${icon}`}
          // Two names for one animation: changing the name starts it again.
          class={{
            [`arriving${scene.frameCount % 2}`]: arriving,
            clearing: !!frame.clearing?.includes(at),
          }}
          style={arriving ? { '--from': `${right * 100}%,${down! * 100}%` } : {}}
        >
          <Gem icon={icon} />
        </div>
      </div>
    );
  };
  return (
    <div
      part="board"
      class={{ over: scene.ended }}
      role="grid"
      aria-label={t('grid')}
      ref={wireOnce((board) => wireGrid(board, send))}
    >
      {ROW_STARTS.map((start) => (
        <div role="row">{ALL_CELLS.slice(start, start + COLUMNS).map(cell)}</div>
      ))}
    </div>
  );
}

export function Arena(view: View<MatchBattle>): VNode {
  const { t, frame, bossName: name } = view.scene;
  const { boss, bossHealth, health, energy } = frame.fight;
  return (
    <div class="arena">
      <BattleBar {...view} />
      <div class={{ sides: true, beaten: !bossHealth }}>
        <BossArt boss={boss} />
        <b>{name}</b>
        <Gauge name="boss-gauge" label={`${name}: ${t('health')}`} value={bossHealth} max={boss.health} icon="heart" />
        <b class="mine">{t('you')}</b>
        <Gauge name="health-gauge" label={`${t('you')}: ${t('health')}`} value={health} max={MAX_HEALTH} icon="heart" />
        <Gauge name="energy-gauge" label={t('energy')} value={energy} max={EXTRA_MOVE_COST} icon="energy" />
      </div>
      <IconGrid {...view} />
    </div>
  );
}
