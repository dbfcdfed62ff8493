import { isRefused, quote, refuse, type Refused } from '../../../core/errors';
import { seedFrom } from '../../../core/random';
import { tidyWord } from '../../../core/typed-text';
import type { Rules } from '../model/board';
import { parsePosition, readOpenPosition } from '../model/notation';
import { SKILLS, type Skill } from '../model/skills';
import { PUZZLE_DATA } from './puzzle-data';

export const MAX_OWN_PUZZLES = 50;
const MAX_LIST_LENGTH = 10_000;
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

// The longest name first, or "win in three" would read as "win".
const SKILL_NAMES = /win.in.three|avoid.gift|stop.fork|win|block|fork/g;

function entriesOf(text: string): string[] {
  const oneLine = tidyWord(text.replace(/[\r\n\u2028؛]/g, ';'));
  return oneLine.split(';').map(tidyWord).filter(Boolean);
}

/** Reads the `puzzles` option: skills and positions, apart by semicolons or lines. Bad entries cost only themselves. */
export function readPuzzleList(text: string, rules: Rules, first: number = 1): PuzzleList {
  const faults: Refused[] = [];
  const skills: string[] = [];
  const own: string[] = [];
  const leaveOut = (entry: string, why?: string): void => {
    faults.push(refuse('invalid-puzzle', `Puzzle ${quote(entry)}: ${why}`));
  };
  const tooLong = text.length > MAX_LIST_LENGTH;
  if (tooLong) leaveOut(text, `the list is longer than ${MAX_LIST_LENGTH} characters.`);

  for (const entry of tooLong ? [] : entriesOf(text)) {
    if (/^[a-z]/.test(entry)) {
      skills.push(...(entry.match(SKILL_NAMES) ?? []).map((name) => name.replace(/[^a-z]/g, '-')));
      if (/\w/.test(entry.replace(SKILL_NAMES, ''))) leaveOut(entry, `the skills are ${SKILLS.join(', ')}.`);
      continue;
    }
    const position = readOpenPosition(entry, rules);
    if (isRefused(position)) leaveOut(entry, position.message);
    else own.push(position.moves);
    if (!isRefused(position) && own.length === MAX_OWN_PUZZLES + 1)
      leaveOut(entry, `only ${MAX_OWN_PUZZLES} positions fit.`);
  }

  const listed = own.slice(0, MAX_OWN_PUZZLES).map((moves) => ownPuzzle(moves, rules));
  const distinct = listed.filter(({ row }, place) => listed.findIndex((other) => other.row === row) === place);
  const chosen = skills.length + own.length > 0;
  return {
    puzzles: [...distinct, ...ladderFrom(first, chosen ? skills : SKILLS, rules)],
    chosen,
    olderRow: { name: `own${seedFrom(rules + own)}`, puzzles: listed },
    faults,
  };
}
