import { Client, type Room } from 'colyseus.js';
import { timeoutSignal } from '../../platform/timeout';
import { LIMITS } from '../protocol/limits';
import type { Refusal, ServerEvent } from '../protocol/events';
import type { Join, Message } from '../protocol/messages';

const RETRY_MS = 1500;
const REQUEST_MS = 8000;
const FINAL: string[] = ['no-class', 'class-locked', 'class-full', 'removed', 'not-allowed', 'too-fast'];

export interface Listener {
  event(event: ServerEvent): void;
  /** The line dropped, and is being tried again. It has been down for `long` if waiting may not help. */
  away(long: boolean): void;
}

/** The address of a lounge as people give it: with or without its scheme, or relative to the page. */
export function serverUrl(typed: string): URL {
  const address = /^[./]|:\/\//.test(typed)
    ? typed.replace(/^ws/i, 'http')
    : `${location.protocol === 'https:' ? 'https' : 'http'}://${typed}`;
  return new URL(address.replace(/\/?$/, '/'), location.href);
}

export async function post<Reply>(server: URL, path: string, body: object = {}): Promise<Reply> {
  const init = {
    method: 'POST',
    body: JSON.stringify(body),
    referrerPolicy: 'no-referrer',
    signal: timeoutSignal(REQUEST_MS),
  } as const;
  const reply = (await (await fetch(new URL(`api/${path}`, server), init)).json()) as Reply & { error?: Refusal };
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** A seat in a class. It rejoins by itself after any drop, however long, and ends with a `bye` event. */
export class Connection {
  private room?: Room;
  /** When the line dropped. Unset while there is no seat to get back to. */
  private droppedAt?: number;
  /** Counts the tries, so that whatever an abandoned one still brings is ignored. */
  private attempt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly server: URL,
    private readonly join: Join,
    private readonly listener: Listener,
  ) {
    if (join.token ?? join.secret) this.droppedAt = Date.now();
    void this.connect();
  }

  send(message: Message): void {
    this.room?.send('message', message);
  }

  /** Leaving on purpose gives up the seat; otherwise it waits for a rejoin. */
  close(onPurpose: boolean): void {
    this.attempt++;
    clearTimeout(this.timer);
    void this.room?.leave(onPurpose);
    this.room = undefined;
  }

  private async connect(): Promise<void> {
    const { attempt } = this;
    const current = (): boolean => attempt === this.attempt;
    this.expectSignOfLife();
    try {
      const seat = await post<Parameters<Client['consumeSeatReservation']>[0]>(this.server, 'join', this.join);
      if (!current()) return;
      const room = await new Client(this.server.href.replace(/\/$/, '')).consumeSeatReservation(seat);
      if (!current()) return void room.leave(false);
      this.room = room;
      room.onMessage('event', (event: ServerEvent) => current() && this.receive(event));
      room.onLeave(() => current() && this.lose());
    } catch (error) {
      const { message } = error as Error;
      if (current() && FINAL.includes(message)) this.receive({ type: 'bye', code: message as Refusal });
      else if (current()) this.lose();
    }
  }

  /** Bad Wi-Fi stops a line without closing it. */
  private expectSignOfLife(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), LIMITS.silenceMs);
  }

  private lose(long: boolean = false): void {
    if (this.room) this.droppedAt = Date.now();
    const down = Date.now() - (this.droppedAt ?? -Infinity);
    this.close(false);
    // No class lasts longer.
    if (down > LIMITS.classMs) return this.listener.event({ type: 'bye', code: 'server-gone' });
    this.timer = setTimeout(() => this.connect(), RETRY_MS * (0.5 + Math.random() / 2));
    this.listener.away(long || down > LIMITS.rejoinMs);
  }

  private receive(event: ServerEvent): void {
    // A server that shuts down keeps its classes.
    if (event.type === 'bye' && event.code === 'server-gone') return this.lose(true);
    this.expectSignOfLife();
    if (event.type === 'welcome') this.join.token = event.token;
    if (event.type === 'bye') this.close(false);
    if (event.type !== 'beat') this.listener.event(event);
  }
}
