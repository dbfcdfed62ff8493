import { h, type VNode } from '@stencil/core';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { Icon, PLAY_ICON, YES_ICON } from '../../../ui/icons';
import type { Content } from '../../../ui/view';
import { ANIMALS } from '../../protocol/vocabulary';
import { ICONS } from '../icons';
import { faceOfPupil, nickname } from '../pupils';
import { inTournament } from '../visit';
import { Select } from './fields';
import type { LoungeView } from './view';

function CodeForm({ visit, t, send }: LoungeView): VNode {
  const join = (event: Event): void => {
    event.preventDefault();
    send({ type: 'join', code: String(new FormData(event.target as HTMLFormElement).get('code')) });
  };
  return (
    <form key="code" onSubmit={join}>
      <div class="crowd">
        {ANIMALS.map((_, id) => (
          <Art of={faceOfPupil(id)} />
        ))}
      </div>
      <label class="field">
        {t('classCode')}
        <input
          name="code"
          value={visit.code}
          maxLength={60}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          dir="ltr"
        />
      </label>
      <button part="button join-button" class="primary">
        <Icon path={YES_ICON} />
        {t('join')}
      </button>
    </form>
  );
}

function challenges({ visit, t, send }: LoungeView): Content {
  const { game, me, terms, figures, classView } = visit;
  const { pupils, weapons } = classView!;
  const others = pupils.filter((pupil) => pupil.id !== me && pupil.game === game.tag && !pupil.away);
  return [
    <div key="terms" class="terms">
      {game.fields(terms, { t, weapons, figures }).map((field) => (
        <Select field={field} onChoose={(chosen) => send({ type: 'change', changes: { terms: chosen } })} />
      ))}
    </div>,
    !others.length && <p key="alone">{t('alone')}</p>,
    <div key="players" class="tiles">
      {others.map(({ id, busy }) => (
        <Button
          key={`pupil ${id}`}
          name="challenge"
          alias={`challenge-${id}`}
          icon={<Art of={faceOfPupil(id)} />}
          label={t(busy ? 'isBusy' : 'challenge', { name: nickname(t, id) })}
          disabled={busy}
          onPress={() => send({ type: 'challenge', to: id, terms })}
        />
      ))}
    </div>,
  ];
}

export function Lobby(view: LoungeView): VNode {
  const { visit, scene, t, send } = view;
  const { line, me, classView, said } = visit;
  const isIn = line === 'in' && !!classView;
  return (
    <div key="lobby" class="lobby">
      <div class="heading">
        {classView && <Art of={faceOfPupil(me)} />}
        <h2>{classView ? t('youAre', { name: nickname(t, me) }) : t('lounge')}</h2>
        {isIn && classView.chat && (
          <Button name="say" icon={ICONS.say} label={t('say')} onPress={() => send({ type: 'press', name: 'say' })} />
        )}
        <Button name="exit" icon={ICONS.exit} label={t('exit')} onPress={() => send({ type: 'exit' })} />
      </div>
      <p key="news" class="news" aria-hidden="true">
        {scene.news}
      </p>
      <p key="said" class="said" aria-hidden="true">
        {said && [<Art of={faceOfPupil(said.from)} />, scene.said]}
      </p>
      {line === 'out' && <CodeForm {...view} />}
      {isIn && !inTournament(visit) && challenges(view)}
      {isIn && inTournament(visit) && (
        <Button
          name="pastime"
          icon={PLAY_ICON}
          label={t('whileWaiting')}
          primary
          onPress={() => send({ type: 'change', changes: { browsing: false } })}
        />
      )}
    </div>
  );
}
