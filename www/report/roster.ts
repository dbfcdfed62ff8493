// The class: one row for each pupil of each device. No DOM.
import { isRefused, refuse, type Result } from '../../src/core/errors';
import { isCount, isObject, parseJson } from '../../src/core/json';
import { tidy } from '../../src/core/typed-text';
import { printHandIn, readHandIn } from '../../src/games/four-strength/hand-in/code';
import { MAX_OWN_PUZZLES, type HandIn } from '../../src/games/four-strength/hand-in/record';

const MAX_ROWS = 200;
export const MAX_NAME_LENGTH = 60;
export const MAX_FILE_LENGTH = 2_000_000;
const FORMAT = 1;

/** A hand-in with just one pupil in it, and the teacher's name for her. */
export interface Row {
  name: string;
  handIn: HandIn;
}

export type Roster = Row[];

export function idOf({ handIn: { device, pupils } }: Row): string {
  return `${device}.${pupils[0].who}`;
}

export function rowsIn(handIn: HandIn): Row[] {
  return handIn.pupils.map((pupil) => ({ name: '', handIn: { ...handIn, pupils: [pupil] } }));
}

/** A hand-in names only its own activity's class puzzles, so the results of earlier ones are carried over. */
function withEarlierPuzzles(newer: HandIn, older: HandIn): HandIn {
  const byPuzzle = new Map(
    [older, newer].flatMap(({ own, pupils }) =>
      own.map((puzzle, at) => [puzzle.rules + puzzle.moves, { puzzle, result: pupils[0].ownResults[at] }] as const),
    ),
  );
  const kept = [...byPuzzle.values()].slice(-MAX_OWN_PUZZLES);
  const pupil = { ...newer.pupils[0], ownResults: kept.map(({ result }) => result) };
  return { ...newer, own: kept.map(({ puzzle }) => puzzle), pupils: [pupil] };
}

export interface Merged {
  roster: Roster;
  added: number;
  updated: number;
  /** Records that were no newer than their rows. */
  older: number;
}

/** An older record never replaces a newer one, and a name is never replaced. */
export function withRows(roster: Roster, arriving: Row[]): Result<Merged> {
  const rows = new Map(roster.map((row) => [idOf(row), row]));
  const counts = { added: 0, updated: 0, older: 0 };
  for (const row of arriving) {
    const known = rows.get(idOf(row));
    const outcome = !known ? 'added' : row.handIn.sequence > known.handIn.sequence ? 'updated' : 'older';
    const handIn =
      known && outcome === 'updated' ? withEarlierPuzzles(row.handIn, known.handIn) : (known ?? row).handIn;
    rows.set(idOf(row), { name: known?.name || row.name, handIn });
    counts[outcome]++;
  }
  if (rows.size > MAX_ROWS) return refuse('class-full', `A class holds up to ${MAX_ROWS} rows. Remove some first.`);
  return { roster: [...rows.values()], ...counts };
}

export function tidyName(typed: unknown): string {
  // Not `tidy` alone, which would take the quotes off a nickname.
  return [...tidy(`.${typed}.`).slice(1, -1).trim()].slice(0, MAX_NAME_LENGTH).join('');
}

/** The same text serves the browser's storage and the class file. */
export function printRoster(roster: Roster): string {
  const pupils = roster.map(({ name, handIn }) => ({ name, record: printHandIn(handIn) }));
  return JSON.stringify({ format: FORMAT, pupils }, undefined, 1);
}

export function readRoster(text: string): Result<Roster> {
  if (text.length > MAX_FILE_LENGTH) return refuse('too-long', 'It is too large to be a class file.');
  const file = parseJson(text);
  if (isObject(file) && isCount(file.format) && file.format > FORMAT)
    return refuse('newer', 'It is from a newer version of this page.');
  if (!isObject(file) || file.format !== FORMAT || !Array.isArray(file.pupils) || file.pupils.length > MAX_ROWS)
    return refuse('invalid', 'It is not a class file from this page, or part of it is missing.');
  const roster: Roster = [];
  for (const pupil of file.pupils as unknown[]) {
    const { name, record } = isObject(pupil) ? pupil : { name: undefined, record: undefined };
    const handIn = typeof record === 'string' ? readHandIn(record) : undefined;
    if (typeof name !== 'string' || !handIn || isRefused(handIn) || handIn.pupils.length > 1)
      return refuse('invalid', `Its row ${roster.length + 1} is damaged.`);
    roster.push({ name: tidyName(name), handIn });
  }
  return roster;
}
