import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';

const BEAT_MS = 1000;
const COMMAND_MS = 1500;
/** A process that has not said that it is alive for this long has lost its classes. */
const LEASE_MS = 10_000;
/** After an outage, the other processes get this long to come back and to save their classes again. */
const SETTLING_MS = 8000;

export const PREFIX = 'four-strength';

/** This process's connection to Redis, by which the others know that it is alive. Nothing here waits for Redis to come back. */
export class RedisLink {
  readonly id = randomUUID();
  readonly commands: Redis;
  readonly subscriber: Redis;
  healthy = false;
  private settledAt = 0;

  constructor(private readonly url: string) {
    const options = {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_MS,
      maxRetriesPerRequest: 0,
      retryStrategy: () => 500,
    };
    this.commands = new Redis(url, options);
    this.subscriber = new Redis(url, options);
    // Health tells of an outage. The client would print a stack trace at each try.
    for (const client of [this.commands, this.subscriber]) client.on('error', () => {}).on('close', () => this.fail());
  }

  /** What Redis lacks now is truly not there. */
  get settled(): boolean {
    return this.healthy && performance.now() >= this.settledAt;
  }

  async start(): Promise<void> {
    try {
      await Promise.all([this.commands.connect(), this.subscriber.connect()]);
      await this.subscriber.subscribe(this.channelOf(this.id));
      await this.renewLease();
    } catch (cause) {
      const { hostname, port } = new URL(this.url);
      throw new Error(`Redis does not answer at ${hostname}:${port || 6379}. Start it, or unset REDIS_URL.`, { cause });
    }
    this.healthy = true;
    setInterval(() => void this.beat(), BEAT_MS).unref();
  }

  fail(): void {
    if (this.healthy) console.error('Redis is not answering. Classes go on in this process, and are not being saved.');
    this.healthy = false;
  }

  channelOf(process: string): string {
    return `${PREFIX}:process:${process}`;
  }

  /** A killed process loses its subscription at once. One whose machine has gone loses its lease. */
  async isAlive(process: string): Promise<boolean> {
    const channel = this.channelOf(process);
    const [[, listeners], lease] = await Promise.all([
      this.commands.pubsub('NUMSUB', channel),
      this.commands.exists(channel),
    ]);
    return !!listeners && !!lease;
  }

  private renewLease(): Promise<unknown> {
    return this.commands.set(this.channelOf(this.id), '', 'PX', LEASE_MS);
  }

  private async beat(): Promise<void> {
    try {
      await Promise.all([this.renewLease(), this.subscriber.ping()]);
      if (!this.healthy) this.settledAt = performance.now() + SETTLING_MS;
      this.healthy = true;
    } catch {
      this.fail();
    }
  }
}
