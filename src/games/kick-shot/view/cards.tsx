import { h, type VNode } from '@stencil/core';
import type { Player } from '../../../core/two-players';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { PLAY_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import type { KickShot } from '../types';
import { cardRefusal, heldCards, legalMoves } from '../model/legal-moves';
import { facesShot, type Move, type Playable } from '../model/state';
import { cardPicture, FAN_OF_CARDS } from '../art/things';
import { Face } from './home';

export function CardPicture({ card, player }: { card: Playable; player: Player }): VNode {
  return <Art of={cardPicture(card, player)} class={`card-picture team${player}`} />;
}

/** The hand of the player to move. Each card says what it does, or why it cannot be played. */
export function cardsPage({ scene, send }: View<KickShot>): Page {
  const { t, hand: view } = scene;
  const moves = legalMoves(view);
  const trading = moves.some((move) => move.startsWith('trade'));
  const held = heldCards(view);

  return {
    title: t('cardsOf', { name: scene.names[view.player] }),
    body: [
      <p>
        {scene.whySkipped ?? scene.situation} <b>{trading ? t('tradeOne') : scene.drawnCard}</b>
      </p>,
      <div class="hand">
        {held.map((card, index) => {
          // Free Kicks share one place beside the hand.
          if (card === 'free-kick' && index !== view.hand.length) return null;
          const refusal = cardRefusal(view, card);
          const move = (trading && card !== 'free-kick' ? `trade-${card}` : card) as Move;
          return (
            <button
              part={`button card-button${refusal ? '' : ' playable'}`}
              class={{ [card]: true, tradable: move !== card, drawn: view.traded && index === view.hand.length - 1 }}
              // A double-tap must not trade a card and then play the new one.
              data-place="hand"
              data-once
              aria-disabled={String(!!refusal && move === card)}
              onClick={() => send({ type: 'pick', move })}
            >
              <CardPicture card={card} player={view.player} />
              {t(card)} {card === 'free-kick' && view.freeKicks > 1 && `× ${view.freeKicks}`}
              <small>{t(refusal ?? `does-${card.replace(/-(left|right)/, '') as 'pass'}`)}</small>
            </button>
          );
        })}
      </div>,
      <Button
        name="skip"
        icon={PLAY_ICON}
        label={t(facesShot(view) ? 'concede' : 'skip')}
        primary={moves.length === 1}
        onPress={() => send({ type: 'pick', move: 'skip' })}
      />,
    ],
  };
}

/** Stands between two friends' turns, so that neither sees the other's hand. */
export function handoverPage({ scene: { t, names, hand }, send }: View<KickShot>): Page {
  const values = { name: names[hand.player] };
  return {
    title: t('passDevice', values),
    body: [
      <div class="picture handover">
        <Face player={hand.player} />
        <Art of={FAN_OF_CARDS} />
      </div>,
      <p>{t('noPeeking', values)}</p>,
      <Button
        name="ready"
        icon={PLAY_ICON}
        label={t('ready', values)}
        primary
        onPress={() => send({ type: 'open', page: 'cards' })}
      />,
    ],
  };
}
