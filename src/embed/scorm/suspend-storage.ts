import { strToU8 } from 'fflate';
import type { SaveStorage } from '../../core/saved-record';
import {
  decodeSuspendData,
  encodeSuspendData,
  isFromNewerRelease,
  MAX_INFLATED_BYTES,
  type Records,
} from './suspend-data';

/** The page's own records at their longest. Room is kept for them. */
const NOTES = { summary: '[1,100,250]', stamp: 'mjkl0abc-1ekf.9999' };
/** Kept free because other notes, or a small change, may pack less well. */
const RESERVE = 16;
/** Base64 makes four characters of three bytes, and new text may also spoil the packing of old. */
const CHARACTERS_PER_NEW_BYTE = 2;
const ESTIMATE_ERROR = 64;

export interface FoundSave {
  /** Missing if the LMS holds something that must not be overwritten. */
  records?: Records;
  damaged: boolean;
}

/** `data` is undefined when the LMS could not read it. */
export function openSuspendData(data: string | undefined, limit: number): FoundSave {
  if (data === undefined || isFromNewerRelease(data)) return { damaged: false };
  const records = data ? decodeSuspendData(data) : {};
  if (records) return { records, damaged: false };
  return { records: data.length < limit ? { unreadable: data } : {}, damaged: true };
}

/** A game's save records, all bound for the one `suspend_data` string. */
export class SuspendStorage implements SaveStorage {
  /** The length when last encoded, plus an allowance for each change since. It spares a press the deflating. */
  private estimate: number;

  constructor(
    public records: Records | undefined,
    private readonly limit: number,
    private readonly onChange: () => void,
  ) {
    this.estimate = lengthOf(records);
  }

  getItem(key: string): string | null {
    if (!this.records) throw new Error('The LMS holds a save that this release cannot open.');
    return this.records[recordName(key)] ?? null;
  }

  setItem(key: string, value: string): void {
    const before = this.getItem(key);
    if (value === before) return;
    const name = recordName(key);
    const records = { ...this.records, [name]: value };
    const added = before === null ? JSON.stringify({ [name]: value }) : newText(before, value);
    const estimate = this.estimate + CHARACTERS_PER_NEW_BYTE * strToU8(added).length;
    if (this.fits(records, estimate + ESTIMATE_ERROR)) [this.records, this.estimate] = [records, estimate];
    else this.squeezeIn(records);
    this.onChange();
  }

  /** `notes` are the page's own records. */
  encode(notes: Records): string {
    const data = encodeSuspendData({ ...this.records, ...notes });
    this.estimate = data.length;
    return data;
  }

  private squeezeIn(all: Records): void {
    // When room runs out, today's work comes before what was set aside.
    const readable = Object.fromEntries(Object.entries(all).filter(([name]) => !name.includes('unreadable')));
    for (const records of [all, readable]) {
      const length = lengthOf(records);
      if (!this.fits(records, length)) continue;
      [this.records, this.estimate] = [records, length];
      return;
    }
    throw new Error('The quota of suspend_data is used up.');
  }

  private fits(records: Records, length: number): boolean {
    return (
      length + RESERVE <= this.limit &&
      strToU8(JSON.stringify({ ...records, ...NOTES })).length + RESERVE <= MAX_INFLATED_BYTES
    );
  }
}

function lengthOf(records: Records | undefined): number {
  return encodeSuspendData({ ...records, ...NOTES }).length;
}

/** The LMS already keeps pupils and activities apart, so only the record's own name is kept. */
function recordName(key: string): string {
  return key.slice(key.lastIndexOf(']:') + 2);
}

/** What is left of `after` without the start and the end that it shares with `before`. */
function newText(before: string, after: string): string {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return after.slice(start, after.length - end);
}
