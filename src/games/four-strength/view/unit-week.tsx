import { h, type VNode } from '@stencil/core';
import { coachOf } from '../../../art/animals';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import type { Page } from '../../../ui/overlay';
import type { Content, View } from '../../../ui/view';
import { starsOf } from '../coach/record';
import { allStars } from '../stars';
import type { FourStrength } from '../types';
import { MIXED_PUZZLES, NAMED_PUZZLES, STEPS, WEEKS, type Step } from '../unit/plan';
import { dueStep, hasWonGame, isStepDone, levelOf, resultsOf } from '../unit/record';
import { Face } from './animals';
import { Corner, SKILL_PICTURES } from './corner';
import { badgeOf } from './land';
import { Tick } from './unit-map';

/** A week's four steps. Weeks count from 0. */
export function weekPage(view: View<FourStrength>, week: number): Page {
  const { t, rows } = view.scene;
  const { skill, mixed } = WEEKS[week];
  const due = dueStep(rows, week);
  const level = levelOf(rows, week);
  const name = t(`level${level}`);
  const results = resultsOf(rows, week);
  const earned = (some: number[]): string =>
    some.some(Boolean)
      ? t('starsOf', { count: starsOf(some), total: 2 * some.length })
      : t('puzzleCount', { count: some.length });
  const cards: Record<Step, { picture: Content; label: string; detail?: string }> = {
    lesson: { picture: <Art of={coachOf('happy')} />, label: t('lesson') },
    puzzles: {
      picture: <Corner rows={SKILL_PICTURES[skill]} />,
      label: t('puzzles'),
      detail: earned(results.slice(0, NAMED_PUZZLES)),
    },
    mixed: {
      picture: (
        <span class="pair">
          {mixed.slice(0, 2).map((each) => (
            <Corner rows={SKILL_PICTURES[each]} />
          ))}
        </span>
      ),
      label: t('mixed'),
      detail: earned(results.slice(-MIXED_PUZZLES)),
    },
    game: {
      picture: [<Face level={level} />, hasWonGame(rows, week) && <Art class="medal" of={MEDAL} />],
      label: t('playNext', { name }),
      detail: t(hasWonGame(rows, week) ? 'beaten' : 'winMedal'),
    },
  };

  const drawStep = (step: Step, at: number): VNode => {
    const { picture, label, detail } = cards[step];
    return (
      <Button
        key={step}
        name="step"
        icon={[picture, isStepDone(rows, week, step) && <Tick t={t} />]}
        label={label}
        detail={detail}
        primary={step === due}
        // Only the lesson may be left out.
        disabled={at > 1 && !isStepDone(rows, week, STEPS[at - 1])}
        onPress={() => view.send({ type: 'open-stop', stop: week + 1, step })}
      />
    );
  };

  return {
    title: t('week', { number: week + 1, skill: t(skill) }),
    parent: 'unit',
    place: badgeOf(view, allStars(rows)),
    body: [
      <div class="advice">
        <Art of={coachOf('happy')} />
        <p>{t(due ? `step-${due}` : 'weekDone', { name })}</p>
      </div>,
      <div class="tiles steps">{STEPS.map(drawStep)}</div>,
    ],
  };
}
