import { h, type VNode } from '@stencil/core';
import { WHITE } from '../../../art/drawing';
import { MEDAL } from '../../../art/prizes';
import type { Switch } from '../../../runtime/options';
import { Art } from '../../../ui/art';
import { SettingRow } from '../../../ui/choice';
import { AGAIN_ICON, HINT_ICON, Icon } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { Content, View } from '../../../ui/view';
import { FAST_FIVE_ROW, formatTime, timesIn } from '../model/best-times';
import { FIGURE_IDS, figureOf, type FigureId } from '../model/figures';
import { polygonsOf } from '../model/pieces';
import { figureName } from '../piece-words';
import type { Guide } from '../public-types';
import type { BattleTans } from '../types';
import { JOIN_ICONS } from './bench';
import { Figure, Solved } from './figure';
import { pathOf } from './solid';

function GuidePicture({ guide }: { guide: Guide }): VNode {
  return (
    <svg class="felt" viewBox="3 2.25 6 4.5" aria-hidden="true">
      {guide !== 'none' && <path class={`guide ${guide}`} d={pathOf(...polygonsOf(figureOf('house')))} />}
    </svg>
  );
}

export function GuideSetting({ scene: { t, guide }, send }: View<BattleTans>): VNode {
  const label = (value: Guide): Content => [<GuidePicture guide={value} />, t(`guide-${value}`)];
  return <SettingRow choice={guide} legend={t('guide')} label={label} send={send} />;
}

/** A square that has been dragged into a triangle. */
function CollisionPicture({ pushes }: { pushes: boolean }): VNode {
  return (
    <svg class="felt" viewBox="0 0 8 6" aria-hidden="true">
      <path class="face colour0" d={`M${pushes ? 4 : 2.6} 1.2v3.6h3.6z`} />
      <path class="face colour3" d="M1.8 2.2H4v2.2H1.8z" />
      <path
        d={pushes ? 'M5.4 1.4h2l-.7-.7m.7.7-.7.7' : 'M.3 3.3h1.2l-.6-.6m.6.6-.6.6'}
        fill="none"
        stroke={WHITE}
        stroke-width=".3"
      />
    </svg>
  );
}

export function CollisionSetting({ scene: { t, collision }, send }: View<BattleTans>): VNode {
  const label = (value: Switch): Content => [<CollisionPicture pushes={value === 'on'} />, t(`collision-${value}`)];
  return <SettingRow choice={collision} legend={t('collision')} label={label} send={send} />;
}

export function switchPage({ scene: { t }, send }: View<BattleTans>): Page {
  return {
    title: t('switchAsk'),
    body: <p>{t('switchWhy')}</p>,
    question: { yes: t('switchYes'), no: t('cancelNo'), onYes: () => send({ type: 'switch' }) },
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
        {row === FAST_FIVE_ROW ? <Art of={MEDAL} /> : <Solved id={row as FigureId} />}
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
    [<Solved id="square" />, t('helpMove')],
    [<Icon path={AGAIN_ICON} />, t('helpTurn')],
    [<Icon path={JOIN_ICONS.join} />, t('helpJoin')],
    [<Icon path={HINT_ICON} />, t('helpHint')],
  ];
  return {
    title: t('help'),
    body: [<Steps steps={steps} />, <p>{t('helpKeys')}</p>],
  };
}
