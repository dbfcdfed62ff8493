import { h } from '@stencil/core';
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
import { badgeOf, LandMap, MapStop, StarCount } from './land';
import { LESSON_ICON } from './lessons';

export const SUN_ICON = 'M12 7a5 5 0 1 0 .01 0M12 1v2m0 18v2M1 12h2m18 0h2M4 4l2 2m12 12 2 2M4 20l2-2M18 6l2-2';

export function puzzleMap(view: View<FourStrength>): Page {
  const { scene, send } = view;
  const { t, rows } = scene;
  const [offered, otherStars, solvedToday] = [scene.puzzles(), scene.otherStars(), scene.solvedToday()];
  const rungs = rungsOf(offered);
  const current = rungs.findIndex(([, puzzles]) => !allSolved(rows, puzzles));
  const total = starsFor(rows, offered) + (solvedToday === undefined ? 0 : dailyStars(rows));

  const stops = rungs.map(([rung, puzzles], step) => {
    const count = starsFor(rows, puzzles);
    const teaches = rung !== 'own' && offersLesson(rows, rung, hasTriedRung(rows, puzzles[0]));
    return (
      <MapStop
        name="skill"
        step={step}
        count={rungs.length}
        theme={rung}
        current={step === current}
        earned={count > 0}
        picture={[
          <Corner rows={SKILL_PICTURES[rung]} />,
          teaches && (
            <span class="teaches" role="img" aria-label={t('lesson')}>
              <Icon path={LESSON_ICON} />
            </span>
          ),
          <StarCount t={t} count={count} />,
        ]}
        sign={[t(rung), <meter aria-hidden="true" max={2 * puzzles.length} value={count} />]}
        onPress={() => send({ type: 'open-puzzles', among: puzzles })}
      />
    );
  });

  return {
    title: t('puzzles'),
    place: badgeOf(view, total),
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
      <LandMap stops={stops} />,
    ],
  };
}
