import { h, type VNode } from '@stencil/core';
import { commonPages, GameButton } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { Icon } from '../../../ui/icons';
import type { Controller } from '../controller';
import { playerToMove, winnerOf } from '../model/position';
import { Board } from './board';
import { Coin } from './coin';
import { helpPage } from './help';
import { Scoreboard } from './scores';
import { RULES_ICONS, settings } from './settings';

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, session, note, status } = controller;
  const position = session.match.state;
  const player = session.over ? winnerOf(position) : playerToMove(position);
  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={
        // A new node for each text: a centred line that changed in place would count as a layout shift.
        <p key={status}>
          {player && <Coin player={player} />}
          {status}
        </p>
      }
      area={<Board controller={controller} />}
      caption={[<Icon path={RULES_ICONS[position.rules]} />, t(position.rules)]}
      note={note && t(note)}
      actions={<GameButton controller={controller} />}
      pages={{
        help: () => helpPage(controller),
        ...commonPages(controller, {
          scores: () => <Scoreboard controller={controller} />,
          settings: () => settings(controller),
        }),
      }}
    />
  );
}
