import { h, type VNode } from '@stencil/core';
import { oval } from '../../../art/drawing';
import type { View } from '../../../ui/view';
import { takesFinger } from '../hand';
import { overlapsOf, PIECES, polygonsOf } from '../model/pieces';
import { piecePlace } from '../piece-words';
import type { BattleTans, Solution } from '../types';
import { Sheet, TABLE_VIEW } from './alive';
import { Blocks, Sides } from './figure';
import { NO_SOLID, pathOf, shrunkAt, solidAt, type Solid } from './solid';
import { tableInput } from './table-input';

/** A copy of the selected piece, on top of the rest. In the hand, it rises and casts a shadow. */
function Selected({ solid, piece, lifted }: { solid: Solid; piece: number; lifted: boolean }): VNode {
  return (
    <g class={{ selected: true, lifted, [`colour${piece}`]: true }}>
      <path class="shadow" d={solid.face} />
      <path class="side" d={solid.side} />
      <path class="face" d={solid.face} />
    </g>
  );
}

/** A Fast Five's last figure takes its bow, while the next can already be begun. */
function Farewell({ solution }: { solution: Solution }): VNode {
  return (
    <div key={solution.puzzle} class="sheet farewell">
      <Sheet solution={solution}>
        <svg viewBox={TABLE_VIEW} aria-hidden="true">
          <Blocks solids={solution.poses.map(solidAt)} />
        </svg>
      </Sheet>
    </div>
  );
}

export function Table({ scene, send }: View<BattleTans>): VNode {
  const { t, open, won, selected, held, lifted, figure, solution, shownGuide: guide } = scene;
  const poses = scene.poses.map((pose, piece) => (piece === selected && held) || pose);
  const polygons = polygonsOf(poses);
  const { effect, missing, joined, gaps } = scene;
  const solids = poses.map((pose, piece) =>
    piece === missing ? NO_SOLID : effect === 'shrink' ? shrunkAt(pose, piece) : solidAt(pose, piece),
  );
  const overlapping = PIECES.filter((piece) => overlapsOf(polygons, piece).length).map((piece) => polygons[piece]);

  return (
    <div
      part="board"
      role="application"
      aria-label={t('table')}
      aria-describedby="keys"
      class={{ open, dark: effect === 'blackout', 'in-use': open && selected !== undefined }}
      ref={tableInput(send, (point) => takesFinger(selected, poses, point))}
    >
      <Sheet solution={won ? solution : undefined}>
        <svg viewBox={TABLE_VIEW}>
          <pattern id="stripes" width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(22)">
            <path d="M0 0h.1v1H0z" fill="#10173a" opacity="0.6" />
          </pattern>
          <path
            part="guide"
            class={`guide ${guide}`}
            d={won || guide === 'none' ? '' : pathOf(...polygonsOf(figure))}
          />
          <Sides solids={solids} />
          {solids.map(({ face, shine }, piece) => [
            <path
              part={piece === selected ? 'piece selected' : 'piece'}
              class={`face tan${piece} colour${piece}`}
              d={face}
              role="button"
              data-piece={piece}
              tabindex={open && piece !== missing ? 0 : -1}
              aria-hidden={piece === missing ? 'true' : undefined}
              aria-label={piecePlace(t, scene.poses[piece], piece)}
              // A press chooses its piece by where it lands, which may not be the one that takes the focus.
              onFocus={({ target }) =>
                open && (target as Element).matches(':focus-visible') && send({ type: 'select', piece })
              }
            />,
            <path class="shine" d={shine} />,
          ])}
          <g>{selected !== undefined && <Selected solid={solids[selected]} piece={selected} lifted={lifted} />}</g>
          <path class="rivets" d={joined.map((piece) => oval(poses[piece].x, poses[piece].y, 0.13)).join('')} />
          <path
            part="gap"
            d={gaps.map(({ ends }) => `M${ends.flat()}${ends.map((end) => oval(...end, 0.2)).join('')}`).join('')}
          />
          <path part="overlap" fill="url(#stripes)" d={pathOf(...overlapping)} />
        </svg>
      </Sheet>
      {solution && !won && <Farewell solution={solution} />}
      <p id="keys" hidden>
        {t('helpKeys')}
      </p>
    </div>
  );
}
