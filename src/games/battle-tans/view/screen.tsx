import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { SettingRow } from '../../../ui/choice';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { COPY_ICON, PLAY_ICON, SCORES_ICON } from '../../../ui/icons';
import { loungePage } from '../../../ui/lounge-page';
import type { View } from '../../../ui/view';
import { figureOf } from '../model/figures';
import type { BattleTans } from '../types';
import { Figure } from './figure';
import { bestTimes, helpPage, pickPage, sharePage } from './pages';
import { Workbench } from './table';

const ICONS = { lounge: 'M3 5v14l8-7zm18 0v14l-8-7z', make: 'M4 20l1-5L16 4l4 4L9 19z', share: COPY_ICON };

function Title({ scene: { t, hasLounge }, send }: View<BattleTans>): VNode {
  return (
    <div key="title" class="home">
      <div class="poster">
        <div>
          {['square', 'cat', 'house'].map((id) => (
            <Figure poses={figureOf(id)} coloured />
          ))}
        </div>
      </div>
      <div class="buttons">
        <Button
          name="one-player"
          icon={PLAY_ICON}
          label={t('onePlayer')}
          primary
          onPress={() => send({ type: 'pick-kind', kind: 'single' })}
        />
        {hasLounge && (
          <Button
            name="lounge"
            icon={ICONS.lounge}
            label={t('lounge')}
            primary
            onPress={() => send({ type: 'open', page: 'lounge' })}
          />
        )}
        <Button
          name="high-scores"
          icon={SCORES_ICON}
          label={t('highScores')}
          onPress={() => send({ type: 'open', page: 'scores', opener: 'high-scores' })}
        />
      </div>
    </div>
  );
}

export function Screen(view: View<BattleTans>): VNode {
  const { t, onTitle, guide } = view.scene;
  return (
    <Frame
      {...view}
      area={onTitle ? <Title {...view} /> : <Workbench {...view} />}
      poster={<Figure poses={figureOf('cat')} coloured />}
      art={ICONS}
      pages={{
        help: () => helpPage(view),
        lounge: () => loungePage(view),
        pick: () => pickPage(view),
        share: () => sharePage(view),
        ...commonPages(view, {
          scores: () => bestTimes(view),
          settings: () => (
            <SettingRow choice={guide} legend={t('guide')} label={(value) => t(`guide-${value}`)} send={view.send} />
          ),
        }),
      }}
    />
  );
}
