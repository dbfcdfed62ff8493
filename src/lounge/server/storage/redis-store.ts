import type { Records } from '../class-state';
import { PREFIX, type RedisLink } from './redis-link';
import type { ClassName, SaveOutcome, Store } from './store';

// A class is one hash: its records, and the id of the process that owns it. Only the owner may write.
const SAVE = `
  local owner = redis.call('HGET', KEYS[1], 'owner')
  if owner and owner ~= ARGV[1] then return 'taken' end
  if not owner and ARGV[3] ~= 'whole' then return 'incomplete' end
  redis.call('HSET', KEYS[1], 'owner', ARGV[1])
  for at = 4, #ARGV, 2 do
    if ARGV[at + 1] == '' then redis.call('HDEL', KEYS[1], ARGV[at]) else redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
  end
  redis.call('PEXPIREAT', KEYS[1], ARGV[2])
  return 'saved'`;

const TAKE_OVER = `
  if redis.call('HGET', KEYS[1], 'owner') == ARGV[2] then redis.call('HSET', KEYS[1], 'owner', ARGV[1]) end
  return redis.call('HGET', KEYS[1], 'owner')`;

const RETRY_MS = 1000;

const keyOf = (code: string): string => `${PREFIX}:class:${code}`;

/** Keeps classes in Redis, from where any process can take over those of one that has died. */
export class RedisStore implements Store {
  /** Classes that ended during an outage. They must not come back. */
  private readonly toErase = new Set<string>();

  constructor(private readonly link: RedisLink) {
    link.commands.defineCommand('saveClass', { numberOfKeys: 1, lua: SAVE });
    setInterval(() => this.toErase.forEach((code) => void this.release(code, true)), RETRY_MS).unref();
  }

  get healthy(): boolean {
    return this.link.healthy;
  }

  async save({ code, endsAt }: ClassName, records: Records, whole: boolean): Promise<SaveOutcome> {
    const { link } = this;
    if (!link.healthy) return 'incomplete';
    const commands = link.commands as unknown as { saveClass(...args: (string | number)[]): Promise<SaveOutcome> };
    const fields = [...records].flatMap(([key, value = '']) => [key, value]);
    return commands.saveClass(keyOf(code), link.id, endsAt, whole ? 'whole' : 'part', ...fields).catch(() => {
      link.fail();
      return 'incomplete';
    });
  }

  /** The living process that has the class, which may now be this one. It rejects while Redis cannot tell. */
  async ownerOf(code: string): Promise<string | undefined> {
    const { link } = this;
    if (this.toErase.has(code)) return undefined;
    const owner = await link.commands.hget(keyOf(code), 'owner');
    if (owner && (await link.isAlive(owner))) return owner;
    if (!link.settled) throw new Error('Redis has only just come back.');
    return owner
      ? (((await link.commands.eval(TAKE_OVER, 1, keyOf(code), link.id, owner)) as string | null) ?? undefined)
      : undefined;
  }

  async load(code: string): Promise<Record<string, string> | undefined> {
    const { owner, ...records } = await this.link.commands.hgetall(keyOf(code));
    return owner ? records : undefined;
  }

  async release(code: string, ended: boolean): Promise<void> {
    if (!ended) return;
    this.toErase.add(code);
    await this.link.commands.del(keyOf(code)).then(
      () => this.toErase.delete(code),
      () => this.link.fail(),
    );
  }
}
