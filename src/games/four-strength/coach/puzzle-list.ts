import { isRefused, quote, refuse, type Refused } from '../../../core/errors';
import { seedFrom } from '../../../core/random';
import { tidyWord } from '../../../core/typed-text';
import type { Rules } from '../model/board';
import { parsePosition, readOpenPosition } from '../model/notation';
import { SKILLS, type Skill } from '../model/skills';
import { PUZZLE_DATA } from './puzzle-data';
import { itemsOf, splitPositions } from './typed-positions';

export const MAX_OWN_PUZZLES = 50;
const MAX_LIST_LENGTH = 10_000;
const MAX_FAULTS = 5;
/** After this many of one skill, the next puzzle is of the next skill. */
const ROUND = 5;

export const PUZZLES_A_SKILL = 20;

export interface ListedPuzzle {
  /** As in `straight-block-2`, or `own-4455`. */
  id: string;
  moves: string;
  /** Its place on the map: a skill, or the teacher's own. */
  rung: Skill | 'own';
  /** The row of the save that holds its result, and its place in that row. */
  row: string;
  index: number;
}

export interface PuzzleList {
  puzzles: ListedPuzzle[];
  /** The host chose these, rather than leaving every skill on offer. */
  chosen: boolean;
  /** What the host asked for. It is the same in any order or spelling, and however the puzzles are dealt. */
  terms: [first: number, ...skillsAndPositions: string[]];
  /** Older saves keep the results of a teacher's positions in one row, which is named for the whole list. */
  olderRow: { name: string; puzzles: ListedPuzzle[] };
  faults: Refused[];
}

/** The rows of a save that hold the ladder's results. */
export function rowsOfLadder(rules: Rules): string[] {
  return SKILLS.map((_, step) => rules + step);
}

/** Does this row of a save hold results: the ladder's, or a teacher's positions'? */
export function isResultRow(name: string): boolean {
  return /^(straight\d|classic\d|own\d|at)/.test(name);
}

export function ladder(rules: Rules): ListedPuzzle[] {
  return SKILLS.flatMap((rung, step) =>
    PUZZLE_DATA[rules][step].split(' ').map((moves, index) => ({
      id: `${rules}-${rung}-${index + 1}`,
      moves,
      rung,
      row: rowsOfLadder(rules)[step],
      index,
    })),
  );
}

/** Its result is kept under the board itself, so it does not depend on the rest of the list. */
function ownPuzzle(moves: string, rules: Rules): ListedPuzzle {
  const { board } = parsePosition(moves, rules);
  return {
    id: `own-${moves}`,
    moves,
    rung: 'own',
    row: `at${seedFrom(rules + board.join('')).toString(36)}`,
    index: 0,
  };
}

/** The ladder's puzzles of these skills, in rounds. Each skill begins at puzzle `first`, and goes round. */
function ladderFrom(first: number, skills: readonly string[], rules: Rules): ListedPuzzle[] {
  const turn = ({ index }: ListedPuzzle): number => (index + PUZZLES_A_SKILL - (first - 1)) % PUZZLES_A_SKILL;
  const round = (puzzle: ListedPuzzle): number => Math.floor(turn(puzzle) / ROUND);
  const step = ({ rung }: ListedPuzzle): number => SKILLS.indexOf(rung as Skill);
  return ladder(rules)
    .filter(({ rung }) => skills.includes(rung))
    .sort((a, b) => round(a) - round(b) || step(a) - step(b) || turn(a) - turn(b));
}

export interface SkillName {
  name: string;
  skill: Skill;
}

/** Words without their accents, hyphens and punctuation. */
function spelling(text: string): string {
  return tidyWord(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** The longest name first, or "win in three" would read as "win". */
function spellingsOf(names: SkillName[]): SkillName[] {
  return [...SKILLS.map((skill) => ({ name: skill, skill })), ...names]
    .map(({ name, skill }) => ({ name: spelling(name), skill }))
    .filter(({ name }) => name)
    .sort((a, b) => b.name.length - a.name.length);
}

export function skillNamed(text: string, names: SkillName[]): Skill | undefined {
  return spellingsOf(names).find(({ name }) => name === spelling(text))?.skill;
}

function skillsIn(entry: string, spellings: SkillName[]): { found: Skill[]; rest: string } {
  const found: Skill[] = [];
  let rest = spelling(entry);
  for (const { name, skill } of spellings) {
    if (rest.includes(name)) found.push(skill);
    rest = rest.replaceAll(name, ' ');
  }
  return { found, rest: rest.trim() };
}

function isWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A comma always ends a skill's name. Between digits it may part moves or positions, so those stay together. */
function splitAtWords(item: string): string[] {
  const entries: string[] = [];
  let inDigits = false;
  for (const piece of item.split(/[,،]/)) {
    const words = isWords(piece);
    entries.push(inDigits && !words ? `${entries.pop()},${piece}` : piece);
    inDigits = !words;
  }
  return entries.map(tidyWord).filter(Boolean);
}

function entriesOf(text: string): string[] {
  const oneLine = tidyWord(text.replace(/[\r\n\v\u2028\u2029؛]/g, ';').replace(/["“”„«»]/g, ''));
  return oneLine.split(';').flatMap(itemsOf).flatMap(splitAtWords);
}

function firstFew(faults: Refused[]): Refused[] {
  if (faults.length <= MAX_FAULTS) return faults;
  const shown = faults.slice(0, MAX_FAULTS - 1);
  return [...shown, refuse('invalid-puzzle', `${faults.length - shown.length} more entries of the list are left out.`)];
}

/**
 * Reads the `puzzles` option: positions, and skills by their ids or by these `names`.
 * Bad entries cost only themselves.
 */
export function readPuzzleList(text: string, rules: Rules, first: number = 1, names: SkillName[] = []): PuzzleList {
  const spellings = spellingsOf(names);
  const faults: Refused[] = [];
  const skills: string[] = [];
  const own: string[] = [];
  const leaveOut = (entry: string, why?: string): void => {
    faults.push(refuse('invalid-puzzle', `Puzzle ${quote(entry)}: ${why}`));
  };
  const tooLong = text.length > MAX_LIST_LENGTH;
  if (tooLong) leaveOut(text, `the list is longer than ${MAX_LIST_LENGTH} characters.`);

  const addPosition = (entry: string): void => {
    const position = readOpenPosition(entry, rules);
    if (isRefused(position)) return leaveOut(entry, position.message);
    own.push(position.moves);
    if (own.length === MAX_OWN_PUZZLES + 1) leaveOut(entry, `only ${MAX_OWN_PUZZLES} positions fit.`);
  };

  for (const entry of tooLong ? [] : entriesOf(text)) {
    if (isWords(entry) && !/^\d/.test(entry)) {
      const { found, rest } = skillsIn(entry, spellings);
      skills.push(...found);
      if (rest) leaveOut(entry, `the skills are ${SKILLS.join(', ')}.`);
      continue;
    }
    const positions = isWords(entry) ? [entry] : splitPositions(entry);
    if (isRefused(positions)) leaveOut(entry, positions.message);
    else positions.forEach(addPosition);
  }

  const listed = own.slice(0, MAX_OWN_PUZZLES).map((moves) => ownPuzzle(moves, rules));
  const distinct = listed.filter(({ row }, place) => listed.findIndex((other) => other.row === row) === place);
  const chosen = skills.length + own.length > 0;
  return {
    puzzles: [...distinct, ...ladderFrom(first, chosen ? skills : SKILLS, rules)],
    chosen,
    terms: [first, ...[...new Set(skills), ...distinct.map(({ row }) => row)].sort()],
    olderRow: { name: `own${seedFrom(rules + own)}`, puzzles: listed },
    faults: firstFew(faults),
  };
}
