import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { isObject } from '../../core/json';

const PREFIX = 'fs1_';

/** The most that either version of SCORM holds. */
export const MAX_SUSPEND_LENGTH = 64_000;
/** The most that the records may take before they are deflated. Far above any save that a game writes. */
export const MAX_INFLATED_BYTES = 250_000;
/** Deflate packs at most about 1,000 to 1, so one slice cannot run far past the limit. */
const SLICE_BYTES = 256;

export type Records = Record<string, string>;

export function isRecords(value: unknown): value is Records {
  return isObject(value) && Object.values(value).every((text) => typeof text === 'string');
}

/** Base64url, because platforms mangle quotes and non-ASCII text. */
export function encodeSuspendData(records: Records): string {
  const bytes = strFromU8(deflateSync(strToU8(JSON.stringify(records)), { level: 9 }), true);
  return PREFIX + btoa(bytes).replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

function inflateWithinLimit(bytes: Uint8Array): string {
  const inflated = new Uint8Array(MAX_INFLATED_BYTES);
  let length = 0;
  const stream = new Inflate((chunk) => {
    // This throws once the buffer is full.
    inflated.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return strFromU8(inflated.subarray(0, length));
}

export function decodeSuspendData(data: string): Records | undefined {
  if (!data.startsWith(PREFIX) || data.length > MAX_SUSPEND_LENGTH) return undefined;
  try {
    const bytes = strToU8(atob(data.slice(PREFIX.length).replace(/-/g, '+').replace(/_/g, '/')), true);
    const records: unknown = JSON.parse(inflateWithinLimit(bytes));
    return isRecords(records) ? records : undefined;
  } catch {
    return undefined;
  }
}

export function isFromNewerRelease(data: string): boolean {
  return Number(/^fs(\d+)_/.exec(data)?.[1]) > 1;
}
