import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { commonPages, GameButton } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { Icon, PLAY_ICON } from '../../../ui/icons';
import type { Controller } from '../controller';
import { playerToMove, winnerOf } from '../model/position';
import { Board } from './board';
import { Coin } from './coin';
import { Face } from './face';
import { helpPage } from './help';
import { levelRecords, Scoreboard } from './scores';
import { RULES_ICONS, settings } from './settings';

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, session, note, status } = controller;
  const { state: position, setup } = session.match;
  const suggested = controller.suggestedLevel;
  const name = suggested ? t(`level${suggested}`) : '';
  const player = session.over ? winnerOf(position) : playerToMove(position);
  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={
        // A new node for each text: a centred line that changed in place would count as a layout shift.
        <p key={status}>
          {player && <Coin player={player} />}
          {player === setup.computer && <Face level={setup.level!} />}
          {status}
        </p>
      }
      area={<Board controller={controller} />}
      caption={[<Icon path={RULES_ICONS[position.rules]} />, t(position.rules)]}
      note={suggested ? t(suggested > setup.level! ? 'harder' : 'easier', { name }) : note && t(note)}
      actions={[
        suggested && (
          <Button
            name="level"
            icon={PLAY_ICON}
            label={name}
            onPress={() => {
              controller.change('level', String(suggested));
              controller.newGame();
            }}
          />
        ),
        <GameButton controller={controller} />,
      ]}
      pages={{
        help: () => helpPage(controller),
        ...commonPages(controller, {
          scores: () => [<Scoreboard controller={controller} />, levelRecords(controller)],
          settings: () => settings(controller),
        }),
      }}
    />
  );
}
