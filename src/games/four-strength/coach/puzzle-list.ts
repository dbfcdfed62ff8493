import { isRefused, quote, refuse, type Refused } from '../../../core/errors';
import { tidyWord } from '../../../core/typed-text';
import type { Rules } from '../model/board';
import { readOpenPosition } from '../model/notation';
import { SKILLS } from '../model/skills';
import { ladderFrom, ownPuzzle, type ListedPuzzle } from './ladder';
import { itemsOf, splitPositions } from './typed-positions';
import { skillsIn, spellingsOf, type SkillName } from './typed-skills';

export const MAX_OWN_PUZZLES = 50;
const MAX_LIST_LENGTH = 10_000;
const MAX_FAULTS = 5;

export interface PuzzleList {
  puzzles: ListedPuzzle[];
  /** The host chose these, rather than leaving every skill on offer. */
  chosen: boolean;
  /** What the host asked for. It is the same in any order or spelling, and however the puzzles are dealt. */
  terms: [first: number, ...skillsAndPositions: string[]];
  rules: Rules;
  /** The teacher's positions, as she listed them. */
  positions: ListedPuzzle[];
  faults: Refused[];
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
  const spellings = text ? spellingsOf(names) : [];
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
  let puzzles: ListedPuzzle[] | undefined;
  return {
    // A first board that shows no puzzle need not wait for them.
    get puzzles(): ListedPuzzle[] {
      return (puzzles ??= [...distinct, ...ladderFrom(first, chosen ? skills : SKILLS, rules)]);
    },
    chosen,
    terms: [first, ...[...new Set(skills), ...distinct.map(({ row }) => row)].sort()],
    rules,
    positions: listed,
    faults: firstFew(faults),
  };
}
