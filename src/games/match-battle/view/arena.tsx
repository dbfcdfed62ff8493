import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { wireOnce, type View } from '../../../ui/view';
import { GEMS } from '../art/gems';
import { ALL_CELLS, COLUMNS } from '../model/grid';
import type { MatchBattle } from '../types';
import { placeOf } from '../words';
import { BattleBar } from './battle-bar';
import { Stage } from './stage';
import { wireGrid } from './swap-input';

const ROW_STARTS = ALL_CELLS.filter((cell) => cell % COLUMNS === 0);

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
        class={{ hinted: !!hinted?.includes(at), now: at % COLUMNS === scene.column }}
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
          <Art of={GEMS[icon]} />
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
  return (
    <div class="arena">
      <Stage {...view} />
      <div class="slab">
        <BattleBar {...view} />
        <IconGrid {...view} />
        {view.scene.medal && (
          <div class="medal">
            <Art of={MEDAL} />
          </div>
        )}
      </div>
    </div>
  );
}
