import { isCount, isObject } from './json';
import type { Codec } from './saved-record';

/** Named rows of counts, in which a game keeps what outlasts a match: stars, best times, evidence. */
export type Rows = Record<string, number[] | undefined>;

export const rowsCodec: Codec<Rows> = {
  print: (rows) => ({ rows }),
  parse: ({ rows }) =>
    isObject(rows) && Object.values(rows).every((row) => Array.isArray(row) && row.every(isCount))
      ? (rows as Rows)
      : undefined,
};
