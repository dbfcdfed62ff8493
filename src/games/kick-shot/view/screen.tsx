import { h, type VNode } from '@stencil/core';
import { SettingRow } from '../../../ui/choice';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { HELP_ICON } from '../../../ui/icons';
import { Scoreboard } from '../../../ui/scoreboard';
import type { View } from '../../../ui/view';
import type { KickShot } from '../types';
import { Ball, Die } from './art';
import { cardsPage, handoverPage } from './cards';
import { helpPage } from './help';
import { MatchView } from './match';
import { Grass } from './pitch';

function Home({ scene: { t, noSettings, mode, opponent }, send }: View<KickShot>): VNode {
  return (
    <div key="home" class="home">
      <div class="poster">
        <Grass />
        <div>
          <Die value={4} />
          <Ball />
          <Die value={6} />
        </div>
      </div>
      {!noSettings && <SettingRow choice={mode} legend={t('mode')} label={t} send={send} />}
      {!noSettings && <SettingRow choice={opponent} legend={t('opponent')} label={t} send={send} />}
    </div>
  );
}

export function Screen(view: View<KickShot>): VNode {
  const { scene, send } = view;
  const { t, atHome, opponent } = scene;
  return (
    <Frame
      {...view}
      poster={<Ball />}
      area={atHome ? <Home {...view} /> : <MatchView {...view} />}
      art={{ rules: HELP_ICON }}
      pages={{
        help: () => helpPage(view),
        cards: () => cardsPage(view),
        handover: () => handoverPage(view),
        ...commonPages(view, {
          scores: () => <Scoreboard {...scene} />,
          settings: () => [
            // One group of radio buttons at a time may have this name.
            !atHome && <SettingRow choice={opponent} legend={t('opponent')} label={t} send={send} />,
            (opponent.value === 'computer') !== !!scene.setup.computer && <p class="note">{t('nextMatch')}</p>,
          ],
        }),
      }}
    />
  );
}
