import { createHash, timingSafeEqual } from 'node:crypto';
import { Room, ServerError, type Client } from '@colyseus/core';
import { getDotPath, safeParse } from 'valibot';
import { LIMITS, RATES } from '../protocol/limits';
import { MessageSchema, type Join, type Refusal } from '../protocol/messages';
import { Bucket } from './bucket';
import { Classroom } from './classroom';
import type { Line } from './duel';

export interface ClassOptions {
  code: string;
  secret: string;
  blackoutMs: number;
  drainMs: number;
}

const TICK_MS = 100;

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** Carries one `Classroom` over Colyseus. Seats are reserved only by the server's own API. */
export class ClassRoom extends Room {
  override autoDispose = false;
  /** Seats reserved and not yet taken count too, so this is well above a class. */
  override maxClients = 4 * LIMITS.pupils;
  private classroom!: Classroom;
  private options!: ClassOptions;
  private closesAt = 0;
  private draining = false;
  private readonly lines = new WeakMap<Client, Line & { bucket: Bucket }>();

  override onCreate(options: ClassOptions): void {
    this.roomId = options.code;
    this.options = options;
    this.closesAt = Date.now() + LIMITS.classMs;
    this.classroom = new Classroom(
      { now: Date.now, random: Math.random, blackoutMs: options.blackoutMs },
      () => (this.closesAt = 0),
    );
    this.setPatchRate(null);
    this.setSimulationInterval(() => this.tick(), TICK_MS);
    this.clock.setInterval(() => this.broadcast('event', { type: 'beat' }), LIMITS.beatMs);
    this.onMessage('*', (client, _, raw) => this.receive(client, raw));
  }

  /** Has this visitor been here before? */
  knows({ token, secret }: Join): boolean {
    return secret === undefined
      ? this.classroom.hasToken(token)
      : timingSafeEqual(digest(secret), digest(this.options.secret));
  }

  override onJoin(client: Client, join: Join): void {
    const line = {
      send: (event: object) => client.send('event', event),
      close: () => client.leave(),
      bucket: new Bucket(RATES.messages),
    };
    this.lines.set(client, line);
    if (join.secret !== undefined && this.knows(join)) return this.classroom.admitTeacher(line);
    const refusal = join.secret === undefined ? this.classroom.admit(line, join) : 'not-allowed';
    if (refusal) throw new ServerError(403, refusal);
  }

  override onLeave(client: Client, consented: boolean): void {
    const line = this.lines.get(client);
    if (line) this.classroom.lose(line, consented);
  }

  /** Games under way get a little time to finish. */
  override onBeforeShutdown(): void {
    this.draining = true;
    this.closesAt = Math.min(this.closesAt, Date.now() + this.options.drainMs);
  }

  // Colyseus looks a frame's type up in a plain object and throws on some, which would end the process.
  protected override _onMessage(...[client, frame]: Parameters<Room['_onMessage']>): void {
    try {
      super._onMessage(client, frame);
    } catch {
      this.refuse(client, 'bad-message');
    }
  }

  private receive(client: Client, raw: unknown): void {
    const line = this.lines.get(client)!;
    if (!line.bucket.take()) return this.refuse(client, 'too-fast');
    const { success, output, issues } = safeParse(MessageSchema, raw, { abortEarly: true });
    if (!success)
      return this.refuse(
        client,
        'bad-message',
        `${getDotPath(issues[0]) ?? 'message'}: expected ${issues[0].expected}`.slice(0, 200),
      );
    const refusal = this.classroom.handle(line, output);
    if (refusal) this.refuse(client, refusal);
  }

  private refuse(client: Client, code: Refusal, detail?: string): void {
    client.send('event', { type: 'refused', code, detail });
  }

  private tick(): void {
    if (Date.now() < this.closesAt && (!this.draining || this.classroom.hasGames)) return this.classroom.tick();
    this.setSimulationInterval();
    this.classroom.sayGoodbye(this.draining ? 'server-gone' : 'class-closed');
    void this.disconnect();
  }
}
