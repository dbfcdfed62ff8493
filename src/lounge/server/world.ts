import type { ServerEvent } from '../protocol/events';

/** Time, chance and settings, given from outside so that a test can hold them. */
export interface World {
  /** In milliseconds. It stands still while the server sleeps or is down, so that nobody loses by that. */
  now(): number;
  random(): number;
  blackoutMs: number;
}

/** Someone's open connection. */
export interface Line {
  send(event: ServerEvent): void;
  close(): void;
}
