import { Client, type Room } from 'colyseus.js';
import { LIMITS } from '../protocol/limits';
import type { Join, Message, Refusal, ServerEvent } from '../protocol/messages';

const RETRY_MS = 1500;
const REQUEST_MS = 8000;
const FINAL: string[] = ['no-class', 'class-locked', 'class-full', 'removed', 'not-allowed', 'too-fast'];

export interface Listener {
  event(event: ServerEvent): void;
  /** The line dropped, and is being tried again. */
  away(): void;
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
    signal: AbortSignal.timeout(REQUEST_MS),
  } as const;
  const reply = (await (await fetch(new URL(`api/${path}`, server), init)).json()) as Reply & { error?: Refusal };
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** A seat in a class. It rejoins by itself after a drop, and ends with a `bye` event. */
export class Connection {
  private room?: Room;
  private ended = false;
  /** When the line dropped. Unset until there has been one. */
  private droppedAt?: number;

  constructor(
    private readonly server: URL,
    private readonly join: Join,
    private readonly listener: Listener,
  ) {
    void this.connect();
  }

  send(message: Message): void {
    this.room?.send('message', message);
  }

  /** Leaving on purpose gives up the seat; otherwise it waits for a rejoin. */
  close(onPurpose: boolean): void {
    this.ended = true;
    void this.room?.leave(onPurpose);
    this.room = undefined;
  }

  private async connect(): Promise<void> {
    if (this.ended) return;
    try {
      const seat = await post<Parameters<Client['consumeSeatReservation']>[0]>(this.server, 'join', this.join);
      const room = (this.room = await new Client(this.server.href.replace(/\/$/, '')).consumeSeatReservation(seat));
      if (this.ended) return this.close(false);
      room.onMessage('event', (event: ServerEvent) => this.receive(event));
      room.onLeave(() => {
        this.room = undefined;
        this.droppedAt = Date.now();
        if (!this.ended) this.retry();
      });
    } catch (error) {
      const { message } = error as Error;
      const patient = this.droppedAt !== undefined && Date.now() < this.droppedAt + LIMITS.rejoinMs;
      if (FINAL.includes(message) || !patient)
        this.receive({ type: 'bye', code: FINAL.includes(message) ? (message as Refusal) : 'server-gone' });
      else this.retry();
    }
  }

  private retry(): void {
    this.listener.away();
    setTimeout(() => this.connect(), RETRY_MS * (0.5 + Math.random() / 2));
  }

  private receive(event: ServerEvent): void {
    if (this.ended) return;
    if (event.type === 'welcome') this.join.token = event.token;
    if (event.type === 'bye') this.ended = true;
    this.listener.event(event);
  }
}
