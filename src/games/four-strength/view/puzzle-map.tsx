import { h, type VNode } from '@stencil/core';
import { ANIMALS, faceOf } from '../../../art/animals';
import { EARNED_STAR, EMPTY_STAR } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import { allSolved } from '../coach/homework';
import { hasTriedRung, rungsOf, starsFor } from '../coach/record';
import { dailyStars, PUZZLES_A_DAY } from '../daily/day';
import { offersLesson } from '../lessons/record';
import type { FourStrength } from '../types';
import { Corner, SKILL_PICTURES } from './corner';
import { LESSON_ICON } from './lessons';

const SUN_ICON = 'M12 7a5 5 0 1 0 .01 0M12 1v2m0 18v2M1 12h2m18 0h2M4 4l2 2m12 12 2 2M4 20l2-2M18 6l2-2';

/** How far a stop lies along the path, and to which side of it, both in hundredths of the land. */
function spotOf(step: number, count: number): { along: number; aside: number } {
  return { along: (100 * (step + 0.5)) / count, aside: count === 1 ? 50 : step % 2 ? 30 : 70 };
}

/** The path through every stop, from side to side. The styles turn it to run down a tall box. */
function pathThrough(count: number, down: boolean): string {
  const point = (along: number, aside: number): string => (down ? `${100 - aside} ${along}` : `${along} ${aside}`);
  const bends = [...Array(count + 1).keys()].map((step) => {
    const [from, to] = [spotOf(step - 1, count), spotOf(step, count)];
    const middle = (from.along + to.along) / 2;
    return `${step ? '' : `M${point(from.along, from.aside)}`}C${point(middle, from.aside)} ${point(middle, to.aside)} ${point(to.along, to.aside)}`;
  });
  return bends.join('');
}

function Land({ count }: { count: number }): VNode {
  const tree = (step: number): VNode => {
    const { along, aside } = spotOf(step, count);
    return (
      <svg
        class="tree"
        viewBox="-22 -28 44 58"
        style={{ '--along': `${along}%`, '--aside': `${aside > 50 ? 16 : 88}%` }}
      >
        <path d="M0 0v26" stroke="#8a5a2b" stroke-width="7" stroke-linecap="round" />
        <circle cy="-6" r="21" />
      </svg>
    );
  };
  return (
    <div class="land" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="hill" d="M0 14Q17 0 37 8T100 3V100H0" />
        <path class="meadow" d="M0 80Q27 66 52 86T100 80V100H0" />
        <path class="road across" d={pathThrough(count, false)} />
        <path class="road down" d={pathThrough(count, true)} />
      </svg>
      {[...Array(count).keys()].map(tree)}
    </div>
  );
}

export function puzzleMap({ scene, send }: View<FourStrength>): Page {
  const { t, rows } = scene;
  const [offered, otherStars, solvedToday] = [scene.puzzles(), scene.otherStars(), scene.solvedToday()];
  const rungs = rungsOf(offered);
  const current = rungs.findIndex(([, puzzles]) => !allSolved(rows, puzzles));
  const total = starsFor(rows, offered) + (solvedToday === undefined ? 0 : dailyStars(rows));

  const stops = rungs.map(([rung, puzzles], step) => {
    const count = starsFor(rows, puzzles);
    const teaches = rung !== 'own' && offersLesson(rows, rung, hasTriedRung(rows, puzzles[0]));
    const { along, aside } = spotOf(step, rungs.length);
    return (
      <button
        part="button skill-button"
        class={{ stop: true, current: step === current, earned: count > 0 }}
        style={{ '--along': `${along}%`, '--aside': `${aside}%` }}
        onClick={() => send({ type: 'open-puzzles', among: puzzles })}
      >
        {step === current && <Art class="guide" of={faceOf(ANIMALS.owl, 'happy')} />}
        <span class="disc">
          <Corner rows={SKILL_PICTURES[rung]} />
          {teaches && (
            <span class="teaches" role="img" aria-label={t('lesson')}>
              <Icon path={LESSON_ICON} />
            </span>
          )}
          <span class="earnings" role="img" aria-label={t('stars', { count })}>
            <Art of={count ? EARNED_STAR : EMPTY_STAR} />
            {count}
          </span>
        </span>
        <span class="sign">
          {t(rung)}
          <meter aria-hidden="true" max={2 * puzzles.length} value={count} />
        </span>
      </button>
    );
  });

  const badge = (
    <b class="earnings" role="img" aria-label={t('stars', { count: total })}>
      <Art of={EARNED_STAR} />
      {total}
    </b>
  );
  return {
    title: t('puzzles'),
    place: { badge },
    body: [
      solvedToday !== undefined && (
        <div class="buttons">
          <Button
            name="lessons"
            icon={LESSON_ICON}
            label={t('lessons')}
            onPress={() => send({ type: 'open', page: 'lessons' })}
          />
          <Button
            name="daily"
            icon={SUN_ICON}
            label={t('daily')}
            detail={solvedToday ? t('share', { taken: solvedToday, seen: PUZZLES_A_DAY }) : undefined}
            primary={solvedToday < PUZZLES_A_DAY}
            onPress={() => send({ type: 'open-daily' })}
          />
        </div>
      ),
      otherStars && <p class="note">{otherStars}</p>,
      <div class="map" style={{ '--stops': `${rungs.length}` }}>
        <Land count={rungs.length} />
        <div class="stops">{stops}</div>
      </div>,
    ],
  };
}
