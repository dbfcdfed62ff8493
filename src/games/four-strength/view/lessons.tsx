import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import { LESSON_IDS, type LessonId, type Stage } from '../lessons/lesson';
import { isFinished } from '../lessons/record';
import type { FourStrength } from '../types';
import { Corner, SKILL_PICTURES } from './corner';

export const LESSON_ICON = 'M12 6Q8 3 2 4v15q6-1 10 2 4-3 10-2V4q-6-1-10 2v15';
export const SKIP_ICON = 'm4 5 7 7-7 7m9-14 7 7-7 7';
export const EYE_ICON = 'M2 12q10-14 20 0-10 14-20 0m10-3a3 3 0 1 0 .01 0';
export const HAND_ICON = 'M9 12v8a1.5 1.5 0 0 0 3 0v-6l6-1q2-1 1-4l-2-6H9l-4 6q-1 3 2 2l2-2';

/** For a child who cannot read the stage's name. In the other stages her coin stands there. */
export const STAGE_ICONS: Partial<Record<Stage, string>> = { watch: EYE_ICON, point: HAND_ICON };

export function lessonsPage({ scene: { t, rows, solvedToday }, send }: View<FourStrength>): Page {
  const tile = (lesson: LessonId): VNode => (
    <Button
      key={lesson}
      name="lesson"
      icon={[<Corner rows={SKILL_PICTURES[lesson]} />, isFinished(rows, lesson) && <Art class="medal" of={MEDAL} />]}
      label={t(lesson)}
      detail={isFinished(rows, lesson) ? t('finished') : undefined}
      onPress={() => send({ type: 'open-lesson', lesson })}
    />
  );
  return {
    title: t('lessons'),
    // Where the host offers everything, the list is reached from the map.
    parent: solvedToday() === undefined ? undefined : 'puzzles',
    body: <div class="tiles lessons">{LESSON_IDS.map(tile)}</div>,
  };
}
