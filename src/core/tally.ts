import { isCount, isObject } from './json';
import { isMatchId } from './match';
import type { Codec } from './saved-record';

export type Totals = Record<string, number | undefined>;

/** Named totals, and the latest matches in them, so that a match seen twice counts once. */
export interface Tally {
  totals: Totals;
  counted: string[];
}

export const EMPTY_TALLY: Tally = { totals: {}, counted: [] };

// Every action re-reads the save first, so a tab is never more than a game or two behind.
export const REMEMBERED_MATCHES = 5;

/** Adds one to each named total. Returns the same tally if it already holds this match. */
export function countOnce(tally: Tally, id: string, names: string[]): Tally {
  if (tally.counted.includes(id)) return tally;
  const totals = { ...tally.totals };
  for (const name of names) totals[name] = Math.min((totals[name] ?? 0) + 1, Number.MAX_SAFE_INTEGER);
  return { totals, counted: [...tally.counted, id].slice(-REMEMBERED_MATCHES) };
}

export const tallyCodec: Codec<Tally> = {
  print: (tally) => tally,
  parse: ({ totals, counted }) =>
    isObject(totals) && Object.values(totals).every(isCount) && Array.isArray(counted) && counted.every(isMatchId)
      ? { totals: totals as Totals, counted }
      : undefined,
};
