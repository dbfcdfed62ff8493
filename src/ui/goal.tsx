import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../art/prizes';
import type { Goal as GoalName, Progress } from '../core/goal';
import type { Translate } from '../core/translate';
import { isComplete } from '../runtime/scene';
import { Art } from './art';
import type { CommonKey } from '../locales/section';

/** More steps than this are one bar. */
const MOST_STEPS = 12;

/** How far something has come, as a picture. Words near it say the same. */
export function StepBar({ done, total }: { done: number; total: number }): VNode {
  const filled = total > MOST_STEPS ? [done / total] : [...Array(total).keys()].map((step) => Number(step < done));
  return (
    <div key="steps" class="goal-steps">
      {filled.map((share) => (
        <i>
          <i style={{ transform: `scaleX(${share})` }} />
        </i>
      ))}
    </div>
  );
}

/** The host's goal, and how far the child is. */
export function Goal({ t, progress }: { t: Translate<CommonKey>; progress: Progress }): VNode {
  const { goal, done, total } = progress;
  const words = t('goalProgress', { goal: t(`goal-${goal as GoalName}`, { count: total }), done, total });
  return (
    <div key="goal" part="goal" class={{ complete: isComplete(progress) }}>
      {isComplete(progress)
        ? [<Art of={MEDAL} />, <b key={t('goalDone')}>{t('goalDone')}</b>]
        : [<span key={words}>{words}</span>, <StepBar done={done} total={total} />]}
    </div>
  );
}
