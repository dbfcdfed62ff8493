import { h, type VNode } from '@stencil/core';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { STAR_ICON } from '../../../ui/icons';
import type { View } from '../../../ui/view';
import type { MatchBattle } from '../types';
import { Arena } from './arena';
import { BossArt } from './art';
import { helpPage, ladderPage, Scores } from './pages';

const ICONS = { 'extra-move': 'M14 2 4 14h7l-2 8L20 9h-7z', bosses: STAR_ICON };

export function Screen(view: View<MatchBattle>): VNode {
  const { ended, nextBoss, forecast } = view.scene;
  return (
    <Frame
      {...view}
      area={<Arena {...view} />}
      underNote={
        ended ? (
          nextBoss && <b key="next">{nextBoss}</b>
        ) : (
          <b key={forecast} part="forecast">
            {forecast}
          </b>
        )
      }
      poster={<BossArt boss={view.scene.frame.fight.boss} />}
      art={ICONS}
      pages={{
        help: () => helpPage(view),
        bosses: () => ladderPage(view),
        ...commonPages(view, { scores: () => <Scores {...view} /> }),
      }}
    />
  );
}
