import { create } from '../../platform/create';
import type { ClassView, DuelView } from '../protocol/messages';
import { ANIMALS, type LoungeGame } from '../protocol/vocabulary';
import { face, icon } from './art';
import { button, withAttributes } from './dom';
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

/** Who this pupil is; in a duel, both players and the score. */
export function identity({ t, nameOf, me }: Context, joined: boolean, duel?: DuelView): Node[] {
  if (!duel)
    return joined ? [face(me), create('b', {}, t('youAre', { name: nameOf(me) }))] : [create('b', {}, t('lounge'))];
  const { play, seat, opponent, result } = duel;
  const toMove = play.kind === 'four' && !result ? play.moves.length % 2 : undefined;
  const player = (id: number, place: number): Node => {
    const className = `player seat${place + 1}${place === toMove ? ' to-move' : ''}`;
    return create(
      'p',
      { className },
      face(id, result?.winner === place ? 'happy' : 'calm'),
      create('b', {}, nameOf(id)),
    );
  };
  const players = [player(me, seat), player(opponent, 1 - seat)];
  if (play.kind === 'four') return players;
  const [mine, theirs] = [play.scores[seat], play.scores[1 - seat]];
  const score = withAttributes(create('b', { className: 'score' }, `${mine} : ${theirs}`), {
    role: 'img',
    'aria-label': t('score', { mine, theirs }),
  });
  return [players[0], score, players[1]];
}

export function offerContent(context: Context, figures: FigureNames, room?: ClassView): Node[] {
  const { t, send, nameOf, me } = context;
  if (!room?.challenge) return [];
  const { from, to, terms } = room.challenge;
  const other = from === me ? to : from;
  const answer = (accept: boolean) => (): void => send({ type: 'answer', from, accept });
  const buttons =
    from === me
      ? [button('withdraw', [icon('no'), t('withdraw')], () => send({ type: 'withdraw' }))]
      : [
          button('accept', [icon('yes'), t('accept')], answer(true), { className: 'primary' }),
          button('decline', [icon('no'), t('decline')], answer(false)),
        ];
  return [
    face(other),
    create('b', {}, t(from === me ? 'asking' : 'asked', { name: nameOf(other) })),
    create('ul', {}, ...describeTerms(t, terms, figures).map((line) => create('li', {}, line))),
    create('div', { className: 'row' }, ...buttons),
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
    button(
      `challenge-${id}`,
      [face(id), t(busy ? 'isBusy' : 'challenge', { name: nameOf(id) })],
      () => onChallenge(id),
      {
        disabled: busy,
      },
    ),
  );
}

export function codeForm(context: Context, code: string, onJoin: (code: string) => void): HTMLElement {
  const { t } = context;
  const field = create('input', {
    name: 'code',
    defaultValue: code,
    maxLength: 60,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: false,
    dir: 'ltr',
  });
  const form = create(
    'form',
    {},
    create('div', { className: 'crowd' }, ...ANIMALS.map((_, id) => face(id))),
    create('label', {}, t('classCode'), field),
    create('button', { name: 'join', className: 'primary' }, icon('yes'), t('join')),
  );
  form.onsubmit = (event): void => {
    event.preventDefault();
    onJoin(field.value);
  };
  return form;
}
