import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { HINT_ICON } from '../../../ui/icons';
import type { View } from '../../../ui/view';
import { bossArt } from '../art/bosses';
import type { MatchBattle } from '../types';
import { Arena } from './arena';
import { helpPage, ladderPage, Scores } from './pages';

const ENERGY_ICON = 'M14 2 4 14h7l-2 8L20 9h-7z';

export function Screen(view: View<MatchBattle>): VNode {
  const { ended, next, forecast, frame, tiny } = view.scene;
  const common = { ...view.scene, send: view.send };
  return (
    <Frame
      {...view}
      area={<Arena {...view} />}
      underNote={
        ended ? (
          next && <b key={next.words}>{next.words}</b>
        ) : (
          <p key={forecast} part="forecast">
            {forecast}
          </p>
        )
      }
      poster={tiny && <Art of={bossArt(frame.fight.boss, 'ready')} />}
      art={{
        hint: HINT_ICON,
        'extra-move': ENERGY_ICON,
        bosses: <Art of={MEDAL} />,
        'new-game': next && <Art of={bossArt(next.boss)} />,
      }}
      pages={{
        help: () => helpPage(view),
        bosses: () => ladderPage(view),
        ...commonPages(common, { scores: () => <Scores {...view} /> }),
      }}
    />
  );
}
