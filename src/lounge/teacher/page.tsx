// Runs the teacher's page of the lounge.
import { h, render, type VNode } from '@stencil/core';
import { Connection, post, serverUrl, type Listener } from '../client/connection';
import { lounge as en } from '../../locales/en';
import { EMPTY_DESK, hasEnded, update, type Desk, type DeskIntent } from './desk';
import { Invitation } from './invitation';
import { findKey, forgetKey, keepKey, newKey } from './key-store';
import { Press, type DeskView } from './parts';
import { Play, Standings } from './play';
import { Controls, Pupils, Removing } from './pupils';
import { Enlarged, Wall } from './wall';

const TROUBLES: Record<NonNullable<Desk['trouble']>, string> = {
  ...en,
  'no-server': 'The lounge did not answer. This page works only at the address that the lounge server prints.',
  'not-allowed': 'That private link is not right for this class.',
  'too-few': 'That needs at least two pupils who are in this game, and free to play.',
  'games-open': 'Some games are still going. Wait for them, or end them.',
};
const LOCAL =
  'Only this computer can reach this address. Start the lounge with HOST=0.0.0.0, and open the address that it prints.';
const OFFLINE = 'Waiting for the lounge server. Your class is kept, and this page comes back by itself.';

function warningsOf(desk: Desk): string[] {
  const { key, online, trouble, pending } = desk;
  const inClass = !!key && !hasEnded(desk);
  return [
    ...(trouble ? [TROUBLES[trouble]] : []),
    ...(inClass && !online ? [pending.length ? `${OFFLINE} What you last pressed is done then.` : OFFLINE] : []),
    ...(inClass && /^(localhost|127\.|\[::1)/.test(location.hostname) ? [LOCAL] : []),
  ];
}

function Start({ onOpen }: { onOpen(): void }): VNode {
  return (
    <section key="start" id="start" aria-labelledby="start-title">
      <h2 id="start-title">Let pupils play each other from their own devices</h2>
      <p>
        They need no account, get a made-up name, and can say only ready-made phrases. You can pair everyone, run a
        tournament and watch every game. A class lasts three hours.
      </p>
      <p>
        This needs the lounge server: start it with <code>npm run lounge</code>, and open the address that it prints.
      </p>
      <button id="open" type="button" onClick={({ detail }) => detail < 2 && onOpen()}>
        Open a class
      </button>
    </section>
  );
}

export function startTeachersPage(container: HTMLElement): void {
  const server = serverUrl('.');
  let desk = EMPTY_DESK;
  let connection: Connection | undefined;

  const change = (changes: Partial<Desk>): void => send({ type: 'change', changes });

  function draw(): void {
    const { key, view, online } = desk;
    const ended = hasEnded(desk);
    const deskView: DeskView | undefined = view && {
      desk,
      view,
      server,
      change,
      order: (order) => send({ type: 'order', order }),
    };
    const parts = ended ? [Standings] : [Invitation, Play, Standings, Wall, Pupils, Controls, Enlarged, Removing];
    const leave = (): unknown =>
      confirm('Forget this class on this device? You could come back only by its private link.') && enter(undefined);
    render(
      <div>
        <ul key="news" id="news" class="warnings" aria-live="polite">
          {warningsOf(desk).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        {(!key || ended) && <Start onOpen={open} />}
        {deskView && parts.map((Part) => <Part {...deskView} />)}
        {key && !ended && !online && <Press name="forget" label="Forget this class" onPress={leave} />}
      </div>,
      container,
    );
  }

  function send(intent: DeskIntent): void {
    const before = desk;
    const [next, orders] = update(desk, intent);
    desk = next;
    for (const order of orders) connection?.send(order);
    if (desk.key && hasEnded(desk)) forgetKey(desk.key);
    else if (desk.key && desk.key !== before.key) keepKey(desk.key);
    draw();
  }

  function enter(key: Desk['key']): void {
    connection?.close(false);
    if (!key && desk.key) forgetKey(desk.key);
    desk = EMPTY_DESK;
    change({ key });
    const listener = {
      event: (event) => send({ type: 'heard', event }),
      away: () => change({ online: false }),
    } satisfies Listener;
    connection = key && new Connection(server, { code: key.code, secret: key.secret }, listener);
  }

  function open(): void {
    post<{ code: string; secret: string }>(server, 'classes').then(
      ({ code, secret }) => enter(newKey(code, secret)),
      ({ message }: Error) =>
        change({ key: undefined, view: undefined, trouble: message === 'too-fast' ? message : 'no-server' }),
    );
  }

  addEventListener('hashchange', () => enter(findKey()));
  enter(findKey());
}
