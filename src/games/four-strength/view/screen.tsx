import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { AGAIN_ICON, BACK_ICON, CANCEL_ICON, HINT_ICON, Icon, PLAY_ICON, STAR_ICON, YES_ICON } from '../../../ui/icons';
import { loungePage } from '../../../ui/lounge-page';
import { Scoreboard } from '../../../ui/scoreboard';
import type { Controller } from '../controller';
import { Board } from './board';
import { Coin } from '../../../ui/coin';
import { Face } from './face';
import { helpPage } from './help';
import { CHART_ICON, progressPage } from './progress';
import { puzzleMap } from './puzzle-map';
import { levelRecords } from './scores';
import { RULES_ICONS, settings } from './settings';

const ACTION_ICONS: Record<string, string | undefined> = {
  cancel: CANCEL_ICON,
  hint: HINT_ICON,
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11H9',
  review: 'M10 3a7 7 0 1 0 .01 0M15 15l6 6',
  puzzles: STAR_ICON,
  retry: AGAIN_ICON,
  back: BACK_ICON,
  done: YES_ICON,
};

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, session, scene, shell, given, options } = controller;
  const { position, player, status, note, actions } = scene;
  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={[
        player && <Coin player={player} />,
        player && player === controller.computer && <Face level={session.match.setup.level!} />,
        status,
      ]}
      statusKey={status}
      area={<Board controller={controller} scene={scene} />}
      caption={[<Icon path={RULES_ICONS[position.rules]} />, t(position.rules)]}
      note={note}
      actions={actions.map(
        (action) =>
          !!action && (
            <Button
              name={action[0]}
              icon={ACTION_ICONS[action[0]] ?? PLAY_ICON}
              label={t(action[1])}
              // A double-tap must not take back two turns, or skip a hint's question.
              onPress={({ detail }) => (detail > 1 && /undo|hint/.test(action[0])) || action[2]()}
              primary={action[3]}
              cost={action[4] && t(action[4])}
            />
          ),
      )}
      pages={{
        help: () => helpPage(controller),
        lounge: () => loungePage(controller.shell, t('lounge'), t('noLounge')),
        puzzles: () => puzzleMap(controller),
        progress: () => progressPage(controller),
        ...commonPages(controller, {
          scores: () => [
            <Scoreboard controller={controller} />,
            levelRecords(controller),
            <Button name="progress" icon={CHART_ICON} label={t('progress')} onPress={() => shell.open('progress')} />,
          ],
          // Other rules are other puzzles, and would give a graded one a second first try.
          settings: () => !(given.onlyPuzzles && options.goal === 'puzzles') && settings(controller),
        }),
      }}
    />
  );
}
