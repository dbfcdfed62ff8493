import { h, type VNode } from '@stencil/core';
import { seedFrom } from '../../../core/random';
import { Button } from '../../../ui/button';
import { Radios } from '../../../ui/choice';
import { AGAIN_ICON, HINT_ICON, Icon, PLAY_ICON, STAR_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { CodeIn, CodeOut } from '../../../ui/save-code-pages';
import { Steps } from '../../../ui/steps';
import type { Content, View } from '../../../ui/view';
import { stillToPick } from '../menu';
import { FAST_FIVE_ROW, formatTime, timesIn } from '../model/best-times';
import { FIGURE_IDS, figureOf, gradeOf } from '../model/figures';
import { figureName } from '../piece-words';
import type { BattleTans, Kind } from '../types';
import { Figure } from './figure';

export function pickPage({ scene, send }: View<BattleTans>): Page {
  const { t, picker } = scene;
  const tile = (puzzle: string): VNode => (
    <button
      part="button puzzle-button"
      class={{ primary: picker.picked.includes(puzzle) }}
      aria-pressed={picker.kind === 'five' ? String(picker.picked.includes(puzzle)) : undefined}
      onClick={() => send({ type: 'pick', puzzle })}
    >
      <Figure poses={figureOf(puzzle)} />
      {figureName(t, puzzle)}
    </button>
  );
  return {
    title: t('pickMore', { count: stillToPick(picker) }),
    body: [
      <Radios<Kind>
        name="kind"
        legend={t('onePlayer')}
        values={['single', 'five']}
        value={picker.kind}
        label={t}
        onChoose={(kind) => send({ type: 'pick-kind', kind })}
      />,
      <Button
        name="random"
        icon={STAR_ICON}
        label={t('surprise')}
        primary
        onPress={() => send({ type: 'surprise' })}
      />,
      ([1, 2, 3] as const).map((grade) => [
        <h3>{t(`grade${grade}`)}</h3>,
        <div class="tiles">{FIGURE_IDS.filter((id) => gradeOf(id) === grade).map(tile)}</div>,
      ]),
      <CodeIn scene={scene} send={send} onOpen={() => send({ type: 'open-code' })} />,
    ],
  };
}

export function sharePage({ scene, send }: View<BattleTans>): Page {
  const { t, madeCode: puzzle = '' } = scene;
  // Only the game's own page is known to read a puzzle from its address. A key of its own keeps the
  // link from opening on whatever game the friend has under way.
  const page = location.origin + location.pathname;
  const link =
    /^https?:.*\/battle-tans\.html$/.test(page) && `${page}?storage-key=${seedFrom(puzzle)}&puzzle=${puzzle}`;
  return {
    title: t('share'),
    body: [
      <CodeOut scene={scene} send={send} about={t('shareHow')} code={link || puzzle} />,
      <Button
        name="play"
        icon={PLAY_ICON}
        label={t('tryIt')}
        primary
        onPress={() => send({ type: 'start', puzzle })}
      />,
    ],
  };
}

export function bestTimes({ scene }: View<BattleTans>): Content {
  const { t } = scene;
  const rows = [FAST_FIVE_ROW, ...FIGURE_IDS].filter((row) => scene.rows[row]);
  return [
    <h3>{t('highScores')}</h3>,
    !rows.length && <p>{t('noTimes')}</p>,
    rows.map((row) => (
      <div class="times">
        {row === FAST_FIVE_ROW ? <Icon path={STAR_ICON} /> : <Figure poses={figureOf(row)} />}
        <b>{row === FAST_FIVE_ROW ? t('five') : figureName(t, row)}</b>
        <ol>
          {timesIn(scene.rows, row).map((ms) => (
            <li>{formatTime(ms)}</li>
          ))}
        </ol>
      </div>
    )),
  ];
}

export function helpPage({ scene: { t } }: View<BattleTans>): Page {
  const steps = [
    [<Figure poses={figureOf('cat')} />, t('helpGoal')],
    [<Figure poses={figureOf('square')} coloured />, t('helpMove')],
    [<Icon path={AGAIN_ICON} />, t('helpTurn')],
    [<Icon path={HINT_ICON} />, t('helpHint')],
  ];
  return {
    title: t('help'),
    body: [<Steps steps={steps} />, <p>{t('helpKeys')}</p>],
  };
}
