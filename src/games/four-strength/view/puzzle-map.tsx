import { h } from '@stencil/core';
import { Icon, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { rungsOf, starsFor } from '../coach/record';
import type { View } from '../../../ui/view';
import type { FourStrength } from '../types';

export function puzzleMap({ scene, send }: View<FourStrength>): Page {
  const { t, rows } = scene;
  return {
    title: t('puzzles'),
    body: rungsOf(scene.puzzles).map(([rung, puzzles], step) => {
      const [count, total] = [starsFor(rows, puzzles), 2 * puzzles.length];
      return (
        <button part="button skill-button" class="rung" onClick={() => send({ type: 'open-puzzles', among: puzzles })}>
          <b>{step + 1}</b>
          <span>
            {t(rung)}
            <meter aria-hidden="true" max={total} value={count} />
          </span>
          <Icon path={STAR_ICON} />
          {t('stars', { count })}
        </button>
      );
    }),
  };
}
