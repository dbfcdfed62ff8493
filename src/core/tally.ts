import { isCount, isObject } from './json';
import { isMatchId } from './match';
import type { Codec } from './saved-record';

export type Totals = Record<string, number | undefined>;

/** Named totals, and the latest matches in them, so that a match seen twice counts once. */
export interface Tally {
  totals: Totals;
  counted: string[];
  /** The last total that the latest match added to, and how many matches in a row have ended on it. */
  streak?: [name: string, length: number];
}

export const EMPTY_TALLY: Tally = { totals: {}, counted: [] };

// Every action re-reads the save first, so a tab is never more than a game or two behind.
export const REMEMBERED_MATCHES = 5;

/** Adds one to each named total. Returns the same tally if it already holds this match. */
export function countOnce(tally: Tally, id: string, names: string[]): Tally {
  if (tally.counted.includes(id)) return tally;
  const totals = { ...tally.totals };
  for (const name of names) totals[name] = Math.min((totals[name] ?? 0) + 1, Number.MAX_SAFE_INTEGER);
  const last = names.at(-1)!;
  const streak: Tally['streak'] = [last, tally.streak?.[0] === last ? tally.streak[1] + 1 : 1];
  return { totals, counted: [...tally.counted, id].slice(-REMEMBERED_MATCHES), streak };
}

export const tallyCodec: Codec<Tally> = {
  print: (tally) => tally,
  parse: ({ totals, counted, streak }) =>
    isObject(totals) && Object.values(totals).every(isCount) && Array.isArray(counted) && counted.every(isMatchId)
      ? {
          totals: totals as Totals,
          counted,
          streak:
            Array.isArray(streak) && typeof streak[0] === 'string' && isCount(streak[1])
              ? [streak[0], streak[1]]
              : undefined,
        }
      : undefined,
};
