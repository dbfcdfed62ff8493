import { h, type VNode } from '@stencil/core';
import { Art } from '../../ui/art';
import { clientGame } from '../client/games';
import { faceOfPupil, nickname } from '../client/pupils';
import type { Switches } from '../protocol/events';
import { Modal, Press, type DeskView } from './parts';
import { english, nameOf } from './results';

const SWITCHES: Record<keyof Switches, string> = {
  locked: 'Lock the class: nobody new can join',
  chat: 'Chat',
  weapons: 'Weapons',
};
const MAX_NAME_LENGTH = 40;

export function Pupils({ desk, view, change }: DeskView): VNode {
  const key = desk.key!;
  const rename = (id: number, name: string): void => change({ key: { ...key, names: { ...key.names, [id]: name } } });
  return (
    <section key="pupils" aria-labelledby="pupils-title">
      <h2 id="pupils-title">Pupils: {view.pupils.filter(({ away }) => !away).length}</h2>
      <p>
        {view.pupils.length
          ? 'Names that you type stay on this device. Pupils see only the animals.'
          : 'Nobody has joined yet.'}
      </p>
      <ul id="pupils">
        {view.pupils.map(({ id, game, busy, away }) => (
          <li key={id}>
            <Art of={faceOfPupil(id)} />
            <label class="above">
              <small>
                {nickname(english, id)},{' '}
                {away
                  ? 'away'
                  : game !== view.invitation.game
                    ? `in ${clientGame(game).title}`
                    : busy
                      ? 'playing'
                      : 'free'}
              </small>
              <input
                name={`name-${id}`}
                placeholder="Real name"
                autoComplete="off"
                maxLength={MAX_NAME_LENGTH}
                dir="auto"
                value={key.names[id] ?? ''}
                onInput={({ target }) => rename(id, (target as HTMLInputElement).value)}
              />
            </label>
            <button
              name={`remove-${id}`}
              type="button"
              class="plain"
              aria-label={`Remove ${nameOf(desk, id)}`}
              disabled={!desk.online}
              onClick={() => change({ removing: id })}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Removing({ desk, view, change, order }: DeskView): VNode | null {
  const { removing: id } = desk;
  if (id === undefined) return null;
  const remove = (locks: boolean) => (): void => {
    if (locks) order({ type: 'switch', name: 'locked', on: true });
    order({ type: 'remove', id });
  };
  const body = [
    <p>
      A game under way is lost. This pupil cannot come back from the same browser, but could from another unless the
      class is locked.
    </p>,
    <p class="row">
      <Press name="remove" label="Remove" onPress={remove(false)} />
      {!view.locked && <Press name="remove-and-lock" main label="Remove, and lock the class" onPress={remove(true)} />}
    </p>,
  ];
  return (
    <Modal
      name="removing"
      title={`Remove ${nameOf(desk, id)}?`}
      body={body}
      onClose={() => change({ removing: undefined })}
    />
  );
}

export function Controls({ desk, view, order }: DeskView): VNode {
  const { code, secret } = desk.key!;
  const shown = (name: keyof Switches): boolean =>
    desk.pending.reduce((on, sent) => (sent.type === 'switch' && sent.name === name ? sent.on : on), view[name]);
  return (
    <section key="controls" aria-labelledby="controls-title">
      <h2 id="controls-title">Your controls</h2>
      <fieldset class="fields" disabled={!desk.online}>
        {(Object.keys(SWITCHES) as (keyof Switches)[]).map((name) => (
          <label>
            {SWITCHES[name]} {shown(name) !== view[name] && <b>(not applied yet)</b>}
            <input
              id={name}
              type="checkbox"
              autoComplete="off"
              checked={shown(name)}
              onChange={() => order({ type: 'switch', name, on: !shown(name) })}
            />
          </label>
        ))}
        <p>
          <Press
            name="close"
            label="Close the class"
            onPress={() => confirm('Close the class, and end its games?') && order({ type: 'close' })}
          />
        </p>
      </fieldset>
      <details>
        <summary>Your private link to these controls</summary>
        <textarea
          id="private"
          aria-label="Private link"
          rows={2}
          readOnly
          value={`${location.origin}${location.pathname}#${code}.${secret}`}
        />
      </details>
    </section>
  );
}
