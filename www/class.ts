import { LANGUAGES } from '../src/core/languages';
import { face } from '../src/lounge/client/art';
import { Connection, post, serverUrl } from '../src/lounge/client/connection';
import { button, fill } from '../src/lounge/client/dom';
import { en } from '../src/lounge/client/locales/en';
import type { ClassView } from '../src/lounge/protocol/messages';
import { animalOf } from '../src/lounge/protocol/vocabulary';
import { byId, fillList } from './shared/page';
import { qrImage } from '../src/embed/qr';

const SWITCHES = ['locked', 'chat', 'weapons'] as const;
const NO_SERVER = 'The lounge did not answer. This page works only at the address that the lounge server prints.';
const LOCAL =
  'Only this computer can reach this address. Start the lounge with HOST=0.0.0.0, and open the address that it prints.';

const server = serverUrl('.');
let connection: Connection | undefined;
let classCode = '';

function tell(...lines: string[]): void {
  fillList(byId('news'), lines);
}

function showInvitation(): void {
  const address = new URL(byId<HTMLSelectElement>('game').value, server).href;
  const link = `${address}?class-code=${classCode}&lang=${byId<HTMLSelectElement>('lang').value}`;
  Object.assign(byId('address'), { href: link, textContent: address });
  byId<HTMLImageElement>('qr').src = qrImage(link)!;
  byId('code').textContent = `${classCode.slice(0, 4)} ${classCode.slice(4)}`;
}

function showClass(view?: ClassView): void {
  byId('class').hidden = !view;
  byId('start').hidden = !!view;
  if (!view) return;
  tell(...(/^(localhost|127\.|\[::1)/.test(location.hostname) ? [LOCAL] : []));
  for (const name of SWITCHES) byId<HTMLInputElement>(name).checked = view[name];
  const rows = view.pupils.map(({ id }) =>
    button(
      `remove-${id}`,
      [face(id), `Remove ${en[animalOf(id)]} ${id}`],
      () => connection?.send({ type: 'remove', id }),
      {
        className: 'plain',
      },
    ),
  );
  fill(byId('pupils'), ...rows, !rows.length && 'Nobody has joined yet.');
}

function enter(code: string, secret: string): void {
  classCode = code;
  // The secret stays out of the address bar, which is often on the whiteboard. A reload finds it in the history.
  history.replaceState([code, secret], '', location.pathname);
  byId<HTMLTextAreaElement>('private').value = `${location.href}#${code}.${secret}`;
  showInvitation();
  connection?.close(false);
  connection = new Connection(
    server,
    { code, secret },
    {
      away: () => tell(en.reconnecting),
      event(event) {
        if (event.type === 'class') showClass(event.view);
        if (event.type !== 'bye') return;
        // After an outage, a reload may still find the class.
        if (event.code !== 'server-gone') history.replaceState(null, '');
        showClass();
        tell(event.code === 'no-class' ? en['class-closed'] : en[event.code]);
      },
    },
  );
}

byId('lang').append(...Object.entries(LANGUAGES).map(([lang, name]) => new Option(name, lang)));
for (const id of ['game', 'lang']) byId(id).onchange = showInvitation;
for (const name of SWITCHES)
  byId(name).onchange = (): void =>
    connection?.send({ type: 'switch', name, on: byId<HTMLInputElement>(name).checked });
byId('close').onclick = (): unknown =>
  confirm('Close the class, and end its games?') && connection?.send({ type: 'close' });
byId('open').onclick = (): Promise<void> =>
  post<{ code: string; secret: string }>(server, 'classes').then(
    ({ code, secret }) => enter(code, secret),
    ({ message }: Error) => tell(message === 'too-fast' ? en[message] : NO_SERVER),
  );

function resume(): void {
  const [code, secret] = location.hash ? location.hash.slice(1).split('.') : ((history.state as string[] | null) ?? []);
  if (secret) enter(code, secret);
}

addEventListener('hashchange', resume);
resume();
