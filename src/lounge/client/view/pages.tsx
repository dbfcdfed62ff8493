// What slides over the lobby or the game.
import { h } from '@stencil/core';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import type { Page } from '../../../ui/overlay';
import type { Message } from '../../protocol/messages';
import { PHRASES } from '../../protocol/vocabulary';
import { faceOfPupil, nickname } from '../pupils';
import { hasOffer } from '../visit';
import type { LoungeView } from './view';

export interface OpenPage extends Page {
  name: string;
  closeLabel: string;
  onClose(): void;
}

function offerPage({ visit, t, send }: LoungeView): OpenPage {
  const { game, me, figures, classView } = visit;
  const { from, to, terms } = classView!.challenge!;
  const asked = from !== me;
  const other = asked ? from : to;
  const tell = (message: Message) => (): void => send({ type: 'send', message });
  return {
    name: 'offer',
    title: t(asked ? 'asked' : 'asking', { name: nickname(t, other) }),
    body: [
      <div class="offer">
        <Art of={faceOfPupil(other)} />
        <ul>
          {game.describe(terms, { t, figures, weapons: true }).map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </div>,
    ],
    question: asked
      ? { yes: t('accept'), no: t('decline'), onYes: tell({ type: 'answer', from, accept: true }) }
      : undefined,
    closeLabel: t('withdraw'),
    onClose: tell(asked ? { type: 'answer', from, accept: false } : { type: 'withdraw' }),
  };
}

function chosenPage({ visit, scene, t, send }: LoungeView): Page {
  const tell = (message: Message) => (): void => send({ type: 'send', message });
  if (visit.page === 'quit')
    return {
      title: t('quitAsk'),
      body: <p>{t('quitWhy')}</p>,
      question: { yes: t('giveUp'), no: t('stay'), onYes: tell({ type: 'quit' }) },
    };
  if (visit.page === 'weapons') {
    const weapons = scene.weapons.map(({ move, ...button }) => <Button {...button} onPress={tell(move)} />);
    return { title: t('weapons'), body: <div class="tiles">{weapons}</div> };
  }
  return {
    title: t('chat'),
    body: [
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <button type="button" part={`button ${phrase}-button`} onClick={tell({ type: 'say', phrase })}>
            {t(phrase)}
          </button>
        ))}
      </div>,
      <label>
        <input
          type="checkbox"
          name="mute"
          checked={visit.muted}
          onChange={() => send({ type: 'change', changes: { muted: !visit.muted, said: undefined } })}
        />
        {t('mute')}
      </label>,
    ],
  };
}

export function openPage(view: LoungeView): OpenPage | undefined {
  const { visit, t, send } = view;
  const { movedTo, page } = visit;
  const closing = {
    closeLabel: t('close'),
    onClose: () => send({ type: 'change', changes: { page: undefined, movedTo: undefined } }),
  };
  if (movedTo) {
    const link = (
      <a href={movedTo.href} target="_blank" rel="noreferrer">
        {movedTo.title}
      </a>
    );
    return { name: 'moved', title: t('classMoved'), body: link, ...closing };
  }
  if (hasOffer(visit)) return offerPage(view);
  return page && { name: page, ...chosenPage(view), ...closing };
}
