import { h, type VNode } from '@stencil/core';
import { seedFrom } from '../../../core/random';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { AGAIN_ICON, COPY_ICON, HINT_ICON, Icon, PLAY_ICON, STAR_ICON } from '../../../ui/icons';
import type { Content, Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { Controller } from '../controller';
import type { Kind } from '../menu';
import { FAST_FIVE_ROW, formatTime, timesIn } from '../model/best-times';
import { FIGURE_IDS, figureOf, gradeOf } from '../model/figures';
import { Figure } from './figure';

export function pickPage(controller: Controller): Page {
  const { t, menu } = controller;
  const tile = (id: string): VNode => (
    <button
      part="button puzzle-button"
      class={{ primary: menu.picked.includes(id) }}
      aria-pressed={menu.kind === 'five' ? String(menu.picked.includes(id)) : undefined}
      onClick={() => menu.toggle(id)}
    >
      <Figure poses={figureOf(id)} />
      {controller.nameOf(id)}
    </button>
  );
  return {
    title: t('pickMore', { count: menu.needed - menu.picked.length }),
    body: [
      <Choice
        name="kind"
        legend={t('onePlayer')}
        values={['single', 'five'] as Kind[]}
        value={menu.kind}
        label={t}
        onChoose={(kind) => menu.openPicker(kind)}
      />,
      <Button name="random" icon={STAR_ICON} label={t('surprise')} primary onPress={() => menu.surprise()} />,
      ([1, 2, 3] as const).map((grade) => [
        <h3>{t(`grade${grade}`)}</h3>,
        <div class="tiles">{FIGURE_IDS.filter((id) => gradeOf(id) === grade).map(tile)}</div>,
      ]),
      <p id="in">{t('codeIn')}</p>,
      <textarea
        aria-labelledby="in"
        spellcheck="false"
        value={menu.code}
        onInput={({ target }) => (menu.code = (target as HTMLTextAreaElement).value)}
      />,
      menu.problem && <p class="note">{t(menu.problem)}</p>,
      <Button name="load" icon={PLAY_ICON} label={t('load')} onPress={() => menu.openCode()} />,
    ],
  };
}

export function sharePage({ t, menu, shell }: Controller): Page {
  // Only the game's own page is known to read a puzzle from its address. A key of its own keeps the
  // link from opening on whatever game the friend has under way.
  const text = /^https?:.*\/battle-tans\.html$/.test(location.origin + location.pathname)
    ? `${location.origin}${location.pathname}?storage-key=${seedFrom(menu.code)}&puzzle=${menu.code}`
    : menu.code;
  let field: HTMLTextAreaElement | undefined;
  const copy = (): void => {
    field!.select();
    if (document.execCommand('copy')) shell.say(t('copied'));
  };
  return {
    title: t('share'),
    body: [
      <p id="out">{t('shareHow')}</p>,
      <textarea aria-labelledby="out" readOnly value={text} ref={(node) => (field = node)} />,
      <Button name="copy" icon={COPY_ICON} label={t('copy')} onPress={copy} />,
      <Button name="play" icon={PLAY_ICON} label={t('tryIt')} primary onPress={() => menu.start([menu.code])} />,
    ],
  };
}

export function bestTimes(controller: Controller): Content {
  const { t, session } = controller;
  const rows = [FAST_FIVE_ROW, ...FIGURE_IDS].filter((row) => session.rows[row]);
  return [
    <h3>{t('highScores')}</h3>,
    !rows.length && <p>{t('noTimes')}</p>,
    rows.map((row) => (
      <div class="times">
        {row === FAST_FIVE_ROW ? <Icon path={STAR_ICON} /> : <Figure poses={figureOf(row)} />}
        <b>{row === FAST_FIVE_ROW ? t('five') : controller.nameOf(row)}</b>
        <ol>
          {timesIn(session.rows, row).map((ms) => (
            <li>{formatTime(ms)}</li>
          ))}
        </ol>
      </div>
    )),
  ];
}

export function helpPage({ t }: Controller): Page {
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
