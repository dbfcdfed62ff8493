import { h, type VNode } from '@stencil/core';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { Coin } from '../../../ui/coin';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { CLASS_ICON } from '../../../ui/icons';
import { loungePages } from '../../../ui/lounge-page';
import { Scoreboard } from '../../../ui/scoreboard';
import type { Seat } from '../../../ui/seats';
import type { View } from '../../../ui/view';
import { BALL } from '../art/things';
import type { KickShot } from '../types';
import { CardPicture, cardsPage, handoverPage } from './cards';
import { helpPage } from './help';
import { Face, Home, OpponentRow } from './home';
import { MatchView } from './match';

function seatsOf({ t, names, pitch, lineup, setup, player: toMove }: View<KickShot>['scene']): Seat[] {
  return ([1, 2] as const).map((player) => ({
    player,
    art: [
      <Face
        player={player}
        robot={setup.computer && player === 2}
        pose={lineup.cheering === player ? 'cheer' : 'stand'}
      />,
      <Coin player={player} />,
    ],
    name: names[player],
    score: t('seatGoals', { count: pitch.goals[player - 1] }),
    toMove: player === toMove,
  }));
}

export function Screen(view: View<KickShot>): VNode {
  const { scene } = view;
  const { t, atHome, opponent, player } = scene;
  const common = { ...view.scene, send: view.send };
  return (
    <Frame
      {...view}
      poster={scene.tiny && <CardPicture card="pass" player={1} />}
      area={atHome ? <Home {...view} /> : <MatchView {...view} />}
      seats={atHome ? undefined : seatsOf(scene)}
      badge={player ? <Coin player={player} /> : <Art of={BALL} />}
      prize={scene.pitch.over && scene.mood === 'joy' && <Art of={MEDAL} />}
      art={{ lounge: CLASS_ICON }}
      helpAlias={atHome ? 'rules' : undefined}
      pages={{
        help: () => helpPage(view),
        ...loungePages(common),
        cards: () => cardsPage(view),
        handover: () => handoverPage(view),
        ...commonPages(common, {
          scores: () => <Scoreboard {...scene} />,
          settings: () => [
            // One group of radio buttons at a time may have this name.
            !atHome && <OpponentRow {...view} />,
            (opponent.value === 'computer') !== !!scene.setup.computer && <p class="note">{t('nextMatch')}</p>,
          ],
        }),
      }}
    />
  );
}
