import { create } from '../../platform/create';
import type { ClassView, DuelView } from '../protocol/messages';
import type { LoungeGame } from '../protocol/vocabulary';
import { button } from './dom';
import type { Context } from './stage';
import { describeTerms, type FigureNames } from './terms';

export function duelNews(context: Context, duel?: DuelView): string {
  const { t, nameOf } = context;
  if (!duel) return '';
  const { result, seat, opponent, opponentAway } = duel;
  const name = nameOf(opponent);
  if (!result) return t(opponentAway ? 'theyDropped' : 'against', { name });
  return t(
    result.winner === null ? 'tie' : result.winner !== seat ? 'theyWon' : result.forfeit ? 'theyLeft' : 'youWon',
    { name },
  );
}

export function offerContent(context: Context, figures: FigureNames, room?: ClassView): (HTMLElement | string)[] {
  const { t, send, nameOf, me } = context;
  if (!room?.challenge) return [];
  const { from, to, terms } = room.challenge;
  const words = create(
    'p',
    {},
    create('b', {}, from === me ? t('asking', { name: nameOf(to) }) : t('asked', { name: nameOf(from) })),
    ` ${describeTerms(t, terms, figures)}`,
  );
  if (from === me) return [words, button('withdraw', t('withdraw'), () => send({ type: 'quit' }))];
  return [
    words,
    button('accept', t('accept'), () => send({ type: 'answer', from, accept: true }), { className: 'primary' }),
    button('decline', t('decline'), () => send({ type: 'answer', from, accept: false })),
  ];
}

export function playerList(
  context: Context,
  { pupils }: ClassView,
  own: LoungeGame,
  onChallenge: (id: number) => void,
): HTMLElement[] {
  const { t, nameOf, me } = context;
  const others = pupils.filter(({ id, game }) => id !== me && game === own);
  if (!others.length) return [create('p', {}, t('alone'))];
  return others.map(({ id, busy }) =>
    button(`challenge-${id}`, t(busy ? 'isBusy' : 'challenge', { name: nameOf(id) }), () => onChallenge(id), {
      disabled: busy,
      className: busy ? '' : 'primary',
    }),
  );
}

export function codeForm(context: Context, code: string, onJoin: (code: string) => void): HTMLElement {
  const { t } = context;
  const field = create('input', {
    name: 'code',
    defaultValue: code,
    maxLength: 60,
    autocomplete: 'off',
    spellcheck: false,
    dir: 'ltr',
  });
  const form = create(
    'form',
    { className: 'row' },
    create('label', {}, t('classCode'), field),
    create('button', { name: 'join', className: 'primary' }, t('join')),
  );
  form.onsubmit = (event): void => {
    event.preventDefault();
    onJoin(field.value);
  };
  return form;
}
