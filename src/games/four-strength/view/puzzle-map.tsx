import { h } from '@stencil/core';
import { Icon, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { nextPuzzle } from '../activities/puzzle-play';
import { rungsOf, starsFor } from '../coach/record';
import type { Controller } from '../controller';

export function puzzleMap(controller: Controller): Page {
  const { t, session, shell } = controller;
  return {
    title: t('puzzles'),
    body: rungsOf(controller.puzzles).map(([rung, puzzles], step) => {
      const [count, total] = [starsFor(session.rows, puzzles), 2 * puzzles.length];
      const climb = (): void => {
        shell.close();
        shell.keepFocus();
        controller.begin(nextPuzzle(controller, puzzles));
      };
      return (
        <button part="button skill-button" class="rung" onClick={climb}>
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
