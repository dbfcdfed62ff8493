// The puzzles that there are, and where a save keeps the result of each.
import { seedFrom } from '../../../core/random';
import type { Rules } from '../model/board';
import { parsePosition } from '../model/notation';
import { SKILLS, type Skill } from '../model/skills';
import { PUZZLE_DATA } from './puzzle-data';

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

/** The rows of a save that hold the ladder's results. */
export function rowsOfLadder(rules: Rules): string[] {
  return SKILLS.map((_, step) => rules + step);
}

/** Does this row of a save hold results: the ladder's, a week's of the unit, or a teacher's positions'? */
export function isResultRow(name: string): boolean {
  return /^(straight\d|classic\d|own\d|week\d|at)/.test(name);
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
export function ownPuzzle(moves: string, rules: Rules): ListedPuzzle {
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
export function ladderFrom(first: number, skills: readonly string[], rules: Rules): ListedPuzzle[] {
  const turn = ({ index }: ListedPuzzle): number => (index + PUZZLES_A_SKILL - (first - 1)) % PUZZLES_A_SKILL;
  const round = (puzzle: ListedPuzzle): number => Math.floor(turn(puzzle) / ROUND);
  const step = ({ rung }: ListedPuzzle): number => SKILLS.indexOf(rung as Skill);
  return ladder(rules)
    .filter(({ rung }) => skills.includes(rung))
    .sort((a, b) => round(a) - round(b) || step(a) - step(b) || turn(a) - turn(b));
}
