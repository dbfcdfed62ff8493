import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isObject } from '../../core/json';
import type { SaveStorage } from '../../core/saved-record';

const PREFIX = 'fs1_';

type Records = Record<string, string>;

/** Base64url, because platforms mangle quotes and non-ASCII text. */
export function encodeSuspendData(records: Records): string {
  const bytes = strFromU8(deflateSync(strToU8(JSON.stringify(records)), { level: 9 }), true);
  return PREFIX + btoa(bytes).replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

export function decodeSuspendData(data: string): Records | undefined {
  if (!data.startsWith(PREFIX)) return undefined;
  try {
    const bytes = strToU8(atob(data.slice(PREFIX.length).replace(/-/g, '+').replace(/_/g, '/')), true);
    const records: unknown = JSON.parse(strFromU8(inflateSync(bytes)));
    return isObject(records) && Object.values(records).every((text) => typeof text === 'string')
      ? (records as Records)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A game's save records, all kept in the one `suspend_data` string. */
export class SuspendStorage implements SaveStorage {
  private records: Records;
  private readonly untouchable: boolean;

  /** `data` is undefined when the LMS could not read it. */
  constructor(
    data: string | undefined,
    private readonly limit: number,
    private readonly onWrite: (data: string) => void,
  ) {
    this.untouchable = data === undefined || Number(/^fs(\d+)_/.exec(data)?.[1]) > 1;
    this.records = data ? (decodeSuspendData(data) ?? { unreadable: data }) : {};
  }

  getItem(key: string): string | null {
    if (this.untouchable) throw new Error('The LMS holds a save that this release cannot open.');
    return this.records[recordName(key)] ?? null;
  }

  setItem(key: string, value: string): void {
    this.getItem(key);
    const all = { ...this.records, [recordName(key)]: value };
    // When room runs out, today's work comes before what was set aside.
    const readable = Object.fromEntries(Object.entries(all).filter(([name]) => !name.includes('unreadable')));
    for (const records of [all, readable]) {
      const data = encodeSuspendData(records);
      if (data.length > this.limit) continue;
      this.records = records;
      return this.onWrite(data);
    }
    throw new Error('The quota of suspend_data is used up.');
  }
}

/** The LMS already keeps pupils and activities apart, so only the record's own name is kept. */
function recordName(key: string): string {
  return key.slice(key.lastIndexOf(']:') + 2);
}
