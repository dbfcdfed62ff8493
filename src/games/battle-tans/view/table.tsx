import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { AGAIN_ICON } from '../../../ui/icons';
import { wireOnce, type View } from '../../../ui/view';
import type { BattleTans } from '../types';
import { overlapsOf, PIECES, polygonsOf, TABLE } from '../model/pieces';
import { piecePlace } from '../piece-words';
import { Figure, pathOf } from './figure';
import { wireTable } from './table-input';

function Table({ scene, send }: View<BattleTans>): VNode {
  const { t, open, won, selected, held, figure, shownGuide: guide } = scene;
  const poses = scene.poses.map((pose, piece) => (piece === selected && held) || pose);
  const polygons = polygonsOf(poses);
  const overlapping = PIECES.filter((piece) => overlapsOf(polygons, piece).length).map((piece) => polygons[piece]);

  return (
    <div
      part="board"
      role="application"
      aria-label={t('table')}
      aria-describedby="keys"
      class={{ open, won }}
      ref={wireOnce((table) => wireTable(table, send))}
    >
      <svg viewBox={`0 0 ${TABLE.width} ${TABLE.height}`}>
        <pattern id="stripes" width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(22)">
          <path d="M0 0h.1v1H0z" fill="#10173a" opacity="0.6" />
        </pattern>
        <path part="guide" class={guide} d={guide === 'none' ? '' : pathOf(...polygonsOf(figure))} />
        {polygons.map((polygon, piece) => (
          <path
            part={piece === selected ? 'piece selected' : 'piece'}
            class={`tan tan${piece}`}
            d={pathOf(polygon)}
            role="button"
            tabindex={open ? 0 : -1}
            aria-label={piecePlace(t, scene.poses[piece], piece)}
            // A press chooses its piece by where it lands, which may not be the one that takes the focus.
            onFocus={({ target }) =>
              open && (target as Element).matches(':focus-visible') && send({ type: 'select', piece })
            }
          />
        ))}
        <path class={`tan tan${selected} lifted`} d={selected === undefined ? '' : pathOf(polygons[selected])} />
        <path part="overlap" fill="url(#stripes)" d={pathOf(...overlapping)} />
      </svg>
      <p id="keys" hidden>
        {t('helpKeys')}
      </p>
    </div>
  );
}

export function Workbench({ scene, send }: View<BattleTans>): VNode {
  const { t, open, time } = scene;
  return (
    <div key="bench" class="bench">
      <div part="target" role="img" aria-label={scene.status}>
        <Figure poses={scene.figure} />
      </div>
      <div class="tools" inert={!open}>
        <Button
          name="turn-left"
          icon="M4 14a8 8 0 1 0 1-6M4 3v6h6"
          label={t('left')}
          title={t('turnLeft')}
          onPress={() => send({ type: 'turn', steps: -1 })}
        />
        <Button
          name="turn-right"
          icon={AGAIN_ICON}
          label={t('right')}
          title={t('turnRight')}
          onPress={() => send({ type: 'turn', steps: 1 })}
        />
        <Button
          name="flip"
          icon="M12 2v20M8 7v11H2zm8 0v11h6z"
          label={t('flip')}
          onPress={() => send({ type: 'flip' })}
        />
      </div>
      <Table scene={scene} send={send} />
      <b part="timer" role="timer">
        <span key={time}>{time}</span>
      </b>
    </div>
  );
}
