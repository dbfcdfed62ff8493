import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { Coin } from '../../../ui/coin';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { Icon, STAR_ICON } from '../../../ui/icons';
import { loungePage } from '../../../ui/lounge-page';
import { Scoreboard } from '../../../ui/scoreboard';
import type { View } from '../../../ui/view';
import type { FourStrength } from '../types';
import { Board } from './board';
import { Face } from './face';
import { helpPage } from './help';
import { CHART_ICON, progressPage } from './progress';
import { puzzleMap } from './puzzle-map';
import { levelRecords } from './scores';
import { RULES_ICONS, settings } from './settings';

const ICONS = {
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11H9',
  review: 'M10 3a7 7 0 1 0 .01 0M15 15l6 6',
  puzzles: STAR_ICON,
};

export function Screen(view: View<FourStrength>): VNode {
  const { scene, send } = view;
  const { t, position, player } = scene;
  return (
    <Frame
      {...view}
      badge={player && [<Coin player={player} />, player === scene.computer && <Face level={scene.level!} />]}
      area={<Board {...view} />}
      caption={[<Icon path={RULES_ICONS[position.rules]} />, t(position.rules)]}
      icons={ICONS}
      pages={{
        help: () => helpPage(view),
        lounge: () => loungePage(view),
        puzzles: () => puzzleMap(view),
        progress: () => progressPage(view),
        ...commonPages(view, {
          scores: () => [
            <Scoreboard {...scene} />,
            levelRecords(view),
            <Button
              name="progress"
              icon={CHART_ICON}
              label={t('progress')}
              onPress={() => send({ type: 'open', page: 'progress' })}
            />,
          ],
          settings: () => settings(view),
        }),
      }}
    />
  );
}
