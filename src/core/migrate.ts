// The one place that knows what older releases stored. Each step leaves a current save as it is.
import type { Game, GameTypes } from './game';
import { seedFrom } from './random';
import { rowsCodec, type Rows } from './rows';
import type { Codec } from './saved-record';
import { tallyCodec, type Tally, type Totals } from './tally';
import { ANYONE, STRENGTHS, sumOf } from './two-players';

function migrating<Value>({ print, parse }: Codec<Value>, migrate: (value: Value) => Value): Codec<Value> {
  return {
    print,
    parse(raw) {
      const value = parse(raw);
      return value && migrate(value);
    },
  };
}

/** The first release named neither a game's opponent nor the side that the computer had. */
function migrateTotals(stored: Totals): Totals {
  const totals = { ...stored };
  for (const name of ['finished', 'won']) {
    const unnamed = (stored[name] ?? 0) - sumOf(stored, `${name}Vs`, STRENGTHS);
    if (unnamed > 0) totals[`${name}Vs${ANYONE}`] = unnamed;
  }
  // Those wins now count against anyone. The animal's medal needs only the total to be there.
  for (const level of STRENGTHS) if (stored[`won${level}`]) totals[`wonVs${level}`] ??= 0;

  const { player1 = 0, player2 = 0, won = 0 } = stored;
  const byComputer = Math.max(sumOf(stored, 'lost', STRENGTHS), player1 + player2 - won);
  const unsided =
    Math.max(0, byComputer - sumOf(stored, 'computer', [1, 2])) +
    Math.max(0, sumOf(stored, 'won', STRENGTHS) - sumOf(stored, 'alone', [1, 2]));
  return unsided ? { ...totals, unsided } : totals;
}

export function scoresCodec({ forTwo }: Game<GameTypes>): Codec<Tally> {
  return forTwo ? migrating(tallyCodec, (tally) => ({ ...tally, totals: migrateTotals(tally.totals) })) : tallyCodec;
}

/** Today's five had no total of stars. It starts with those surely earned: the last day's, and one for each other puzzle. */
export const progressCodec: Codec<Rows> = migrating(rowsCodec, (rows) => {
  const { dailies, today: [, ...lastDay] = [] } = rows;
  if (dailies?.length !== 1) return rows;
  return { ...rows, dailies: [dailies[0], dailies[0] + lastDay.filter((stars) => stars > 1).length] };
});

/**
 * The results of a teacher's positions lay in one row, named for the whole list, so they can be moved to the
 * positions only once that list is known. The same rows if there is no such row.
 */
export function migrateResults(rows: Rows, rules: string, positions: { moves: string; row: string }[]): Rows {
  const { [`own${seedFrom(rules + positions.map(({ moves }) => moves))}`]: results, ...moved } = rows;
  if (!results) return rows;
  positions.forEach(({ row }, place) => {
    if (results[place] > (moved[row]?.[0] ?? 0)) moved[row] = [results[place]];
  });
  return moved;
}

/** The first save codes had no settings, but the game in one shows what they were. */
export function migrateSettings({ forTwo }: Game<GameTypes>, setup: unknown): Record<string, string | undefined> {
  if (!forTwo || !setup) return {};
  const { rules, mode, computer, level } = setup as {
    rules?: string;
    mode?: string;
    computer?: unknown;
    level?: number;
  };
  const opponent = computer ? 'computer' : 'human';
  return { rules, mode, opponent, level: level?.toString(), 'computer-plays': computer?.toString() };
}
