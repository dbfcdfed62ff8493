import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { AGAIN_ICON } from '../../../ui/icons';
import type { Controller } from '../controller';
import { formatTime } from '../model/best-times';
import { figureOf } from '../model/figures';
import { overlapsOf, PIECES, polygonsOf, TABLE } from '../model/pieces';
import { piecePlace } from '../piece-words';
import { Figure, pathOf } from './figure';

function Table({ controller, open }: { controller: Controller; open: boolean }): VNode {
  const { t, input, guide, puzzle, session } = controller;
  const { selected, held } = input;
  const poses = controller.poses.map((pose, piece) => (piece === selected && held) || pose);
  const polygons = polygonsOf(poses);
  const overlapping = PIECES.filter((piece) => overlapsOf(polygons, piece).length).map((piece) => polygons[piece]);
  const handlers = open && {
    onPointerDown: input.down,
    onPointerMove: input.move,
    onPointerUp: input.up,
    onPointerCancel: input.up,
    onKeyDown: input.key,
  };

  return (
    <div
      part="board"
      role="application"
      aria-label={t('table')}
      aria-describedby="keys"
      class={{ open, won: !open && session.match.state.won }}
      {...handlers}
    >
      <svg viewBox={`0 0 ${TABLE.width} ${TABLE.height}`}>
        <pattern id="stripes" width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(22)">
          <path d="M0 0h.1v1H0z" fill="#10173a" opacity="0.6" />
        </pattern>
        <path part="guide" class={guide} d={guide === 'none' ? '' : pathOf(...polygonsOf(figureOf(puzzle)))} />
        {polygons.map((polygon, piece) => (
          <path
            part={piece === selected ? 'piece selected' : 'piece'}
            class={`tan tan${piece}`}
            d={pathOf(polygon)}
            role="button"
            tabindex={open ? 0 : -1}
            aria-label={piecePlace(t, controller.poses[piece], piece)}
            // A press chooses its piece by where it lands, which may not be the one that takes the focus.
            onFocus={({ target }) => open && (target as Element).matches(':focus-visible') && input.select(piece)}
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

export function Workbench({ controller }: { controller: Controller }): VNode {
  const { t, input, menu, session, puzzle } = controller;
  const open = !!menu.making || !session.over;
  const withPiece = (act: () => void) => (): void =>
    input.selected === undefined ? controller.tell(t('chooseFirst')) : act();
  const time = formatTime(controller.elapsed);

  return (
    <div key="bench" class="bench">
      <div part="target" role="img" aria-label={controller.status}>
        <Figure poses={menu.making ?? figureOf(puzzle)} />
      </div>
      <div class="tools" inert={!open}>
        <Button
          name="turn-left"
          icon="M4 14a8 8 0 1 0 1-6M4 3v6h6"
          label={t('left')}
          title={t('turnLeft')}
          onPress={withPiece(() => input.turn(-1))}
        />
        <Button
          name="turn-right"
          icon={AGAIN_ICON}
          label={t('right')}
          title={t('turnRight')}
          onPress={withPiece(() => input.turn(1))}
        />
        <Button
          name="flip"
          icon="M12 2v20M8 7v11H2zm8 0v11h6z"
          label={t('flip')}
          onPress={withPiece(() => input.flip())}
        />
      </div>
      <Table controller={controller} open={open} />
      <b part="timer" role="timer">
        <span key={time}>{session.match.setup.timed && !menu.making && time}</span>
      </b>
    </div>
  );
}
