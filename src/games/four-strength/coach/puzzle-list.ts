import { gameError, quote, type GameError } from '../../../core/errors';
import { seedFrom } from '../../../core/random';
import { tidyWord } from '../../../core/typed-text';
import type { Rules } from '../model/board';
import { parseStart } from '../model/notation';
import { SKILLS, type Skill } from '../model/skills';
import { PUZZLE_DATA } from './puzzle-data';

export const MAX_OWN_PUZZLES = 50;
const MAX_LIST_LENGTH = 10_000;
/** After this many of one skill, the next puzzle is of the next skill. */
const ROUND = 5;

export interface ListedPuzzle {
  moves: string;
  /** Its place on the map: a skill, or the teacher's own. */
  rung: Skill | 'own';
  /** The row of the save that holds its result, and its place in that row. */
  row: string;
  index: number;
}

export function ladder(rules: Rules): ListedPuzzle[] {
  return SKILLS.flatMap((rung, step) =>
    PUZZLE_DATA[rules][step].split(' ').map((moves, index) => ({ moves, rung, row: rules + step, index })),
  );
}

/** Reads the `puzzles` option: skills and positions, apart by semicolons or lines. Bad entries cost only themselves. */
export function readPuzzleList(text: string, rules: Rules): { puzzles: ListedPuzzle[]; faults: GameError[] } {
  const faults: GameError[] = [];
  const skills: string[] = [];
  const own: string[] = [];
  const refuse = (entry: string, why: string): number =>
    faults.push(gameError('invalid-puzzle', `Puzzle ${quote(entry)}: ${why}`));
  if (text.length > MAX_LIST_LENGTH) refuse(text, `the list is longer than ${MAX_LIST_LENGTH} characters.`);

  for (const entry of faults.length
    ? []
    : tidyWord(text.replace(/[\r\n\u2028؛]/g, ';'))
        .split(';')
        .map(tidyWord)
        .filter(Boolean)) {
    if (/^[a-z]/.test(entry)) {
      // The longest name first, or "win in three" would read as "win".
      const rest = entry.replace(
        /win.in.three|avoid.gift|stop.fork|win|block|fork/g,
        (name) => (skills.push(name.replace(/[^a-z]/g, '-')), ''),
      );
      if (/\w/.test(rest)) refuse(entry, `the skills are ${SKILLS.join(', ')}.`);
      continue;
    }
    const moves = parseStart(entry, rules);
    if (typeof moves !== 'string') refuse(entry, moves.message);
    else if (own.push(moves) === MAX_OWN_PUZZLES + 1) refuse(entry, `only ${MAX_OWN_PUZZLES} positions fit.`);
  }

  const row = `own${seedFrom(rules + own)}`;
  const chosen = ladder(rules).filter(({ rung }) => skills.includes(rung) || skills.length + own.length === 0);
  return {
    faults,
    puzzles: [
      ...own.slice(0, MAX_OWN_PUZZLES).map((moves, index) => ({ moves, rung: 'own' as const, row, index })),
      ...chosen.sort((a, b) => Math.floor(a.index / ROUND) - Math.floor(b.index / ROUND)),
    ],
  };
}
