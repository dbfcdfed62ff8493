import { isCount, isObject, parseJson, type JsonObject } from './json';

export const SAVE_FORMAT = 1;

/** Far above any record that a game writes; longer text is refused without being parsed. */
export const MAX_RECORD_LENGTH = 50_000;

/** Where saves are kept. Either method may throw, or return a promise. `null` and `undefined` mean no record. */
export interface SaveStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** A storage that answers at once, as the runtime needs. Either method may throw. */
export interface InstantStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface Codec<Value> {
  print(value: Value): object;
  parse(raw: JsonObject): Value | undefined;
}

export type SaveProblem = 'storage-unavailable' | 'storage-full' | 'save-newer' | 'save-unreadable';

export function problemOf(error: unknown): SaveProblem {
  return /quota/i.test(String(error)) ? 'storage-full' : 'storage-unavailable';
}

export function printRecord<Value>(codec: Codec<Value>, value: Value | undefined, claimed?: true): string {
  return JSON.stringify({ format: SAVE_FORMAT, claimed, ...(value ? codec.print(value) : { empty: true }) });
}

export function parseRecord<Value>(
  codec: Codec<Value>,
  text: string,
): { value?: Value } | 'save-newer' | 'save-unreadable' {
  // A newer release may write longer records than this one reads.
  const raw =
    text.length > MAX_RECORD_LENGTH ? { format: Number(/^{"format":(\d+)/.exec(text)?.[1]) } : parseJson(text);
  if (!isObject(raw) || !isCount(raw.format)) return 'save-unreadable';
  if (raw.format > SAVE_FORMAT) return 'save-newer';
  if (raw.empty === true) return {};
  const value = raw.format === SAVE_FORMAT ? codec.parse(raw) : undefined;
  return value === undefined ? 'save-unreadable' : { value };
}

/** The value of a record that any spelling of its learner may still take. */
export function unclaimedValue<Value>(codec: Codec<Value>, text: string | null): Value | undefined {
  const parsed = text && parseRecord(codec, text);
  return parsed && typeof parsed === 'object' && !(parseJson(text) as JsonObject).claimed ? parsed.value : undefined;
}

/** One stored value, with a copy in memory that keeps the game going whatever storage does. */
export class SavedRecord<Value> {
  value: Value | undefined;
  /** Why this record is not being saved, if it is not. */
  blocked: SaveProblem | undefined;
  /** What storage held when last read or written. */
  private stored: string | null = null;
  private unsaved = false;
  /** Set while storage holds text that must not be overwritten. */
  private guarded: SaveProblem | undefined;
  /** The last read failed, so a write could replace a record that was never seen. */
  private unread = false;
  private opened = false;
  /** The value came from this key, which is emptied once the value is safe under its own. */
  private movedFrom?: string;

  constructor(
    private readonly storage: InstantStorage,
    private readonly key: string,
    readonly codec: Codec<Value>,
    private readonly onSetAside: () => void,
    /** The key with the learner in lower case, where every spelling of her once shared the record. */
    private readonly sharedKey?: string,
  ) {}

  /** Takes in whatever another tab has stored since the last look. */
  read(): void {
    const sharedKey = this.opened ? undefined : this.sharedKey;
    let text: string | null;
    let shared: string | null = null;
    try {
      text = this.storage.getItem(this.key);
      if (sharedKey === this.key) shared = text;
      else if (sharedKey && text === null) shared = this.storage.getItem(sharedKey);
    } catch {
      this.unread = true;
      this.blocked = 'storage-unavailable';
      return;
    }
    this.unread = false;
    this.opened = true;
    this.takeIn(text);
    this.claim(unclaimedValue(this.codec, shared));
  }

  private claim(value: Value | undefined): void {
    if (value === undefined) return;
    if (this.sharedKey !== this.key) this.movedFrom = this.sharedKey;
    this.set(value);
    this.flush();
  }

  private takeIn(text: string | null): void {
    if (!this.unsaved) this.blocked = this.guarded;
    if (text === this.stored) return;
    this.stored = text;
    this.blocked = this.guarded = undefined;
    const parsed = text === null ? undefined : parseRecord(this.codec, text);
    if (typeof parsed === 'object') this.value = parsed.value;
    else this.blocked = this.guarded = parsed;
    this.unsaved = typeof parsed !== 'object' && this.value !== undefined;
    if (parsed === 'save-unreadable') this.setAside(text!);
  }

  set(value: Value | undefined): void {
    this.value = value;
    this.unsaved = true;
  }

  /** Stores the value, unless storage has it already. A failed write is tried again next time. */
  flush(): void {
    if (this.unread) return;
    if (this.guarded === 'save-unreadable') this.setAside(this.stored!);
    if (!this.unsaved || this.guarded) return;
    const text = printRecord(this.codec, this.value, this.sharedKey === this.key || undefined);
    if (!this.store(this.key, text)) return;
    this.stored = text;
    this.unsaved = false;
    if (this.movedFrom) this.store(this.movedFrom, printRecord(this.codec, undefined));
    this.movedFrom = undefined;
  }

  private setAside(text: string): void {
    const key = `${this.key}:unreadable`;
    let copy = key;
    try {
      // Earlier damage keeps its own copy.
      for (let n = 2; n < 10 && (this.storage.getItem(copy) ?? text) !== text; n++) copy = key + n;
    } catch {
      return;
    }
    if (!this.store(copy, text)) return;
    this.guarded = undefined;
    this.onSetAside();
  }

  private store(key: string, text: string): boolean {
    try {
      this.storage.setItem(key, text);
      this.blocked = undefined;
    } catch (error) {
      this.blocked = problemOf(error);
    }
    return !this.blocked;
  }
}
