// Which puzzles of the ladder a week gives this child. It follows from her seed and her results, so none is stored.
import { randomFrom, seedFrom, shuffled } from '../../../core/random';
import type { Rows } from '../../../core/rows';
import { checksIn } from '../check/record';
import { ladder, type ListedPuzzle } from '../coach/ladder';
import { isDone, SOLVED_AT_FIRST_TRY, starsOf } from '../coach/record';
import { ALL_COLUMNS, COLUMNS, type Rules } from '../model/board';
import { SKILLS } from '../model/skills';
import { KEY_COLUMNS } from './key-columns';
import { WEEKS, NAMED_PUZZLES } from './plan';
import { resultsOf, weekRow } from './record';

/** Where in a skill's twenty puzzles each path lies. The board fills as they go on. */
const PATHS = { easier: [0, 8], usual: [0, 14], harder: [10, 20] };

/** She begins on the harder path if she knew the skill at her first check, and later by her last two puzzles. */
function pathAfter(before: number[], knewIt: boolean): number[] {
  if (before.length && !starsOf(before.slice(-1))) return PATHS.easier;
  const isQuick = (knewIt || before.length > 1) && before.slice(-2).every((result) => result === SOLVED_AT_FIRST_TRY);
  return isQuick ? PATHS.harder : PATHS.usual;
}

function mirror(column: number | string): number {
  return COLUMNS + 1 - Number(column);
}

/** Those that she has done, and the next. Each is answered in another column, for as long as one is left. */
export function drawnPuzzles(rows: Rows, rules: Rules, week: number): ListedPuzzle[] {
  const random = randomFrom(seedFrom(`${rows.unit?.[0]} ${week}`));
  const { skill, mixed } = WEEKS[week];
  const skills = [...Array(NAMED_PUZZLES).fill(skill), ...shuffled(mixed, random)];
  const results = resultsOf(rows, week);
  const knewIt = checksIn(rows)[0]?.right[SKILLS.indexOf(skill)] === 2;
  const all = ladder(rules);
  const keyOf = ({ rung, index }: ListedPuzzle): number =>
    Number(KEY_COLUMNS[rules][SKILLS.indexOf(rung as typeof skill)][index]);
  const firstFit = (puzzles: ListedPuzzle[], among: number[]): { puzzle: ListedPuzzle; column: number } | undefined =>
    among.flatMap((column) =>
      puzzles.flatMap((puzzle) => ([column, mirror(column)].includes(keyOf(puzzle)) ? { puzzle, column } : [])),
    )[0];
  const [drawn, used]: ListedPuzzle[][] = [[], []];
  let columns = shuffled(ALL_COLUMNS, random);

  for (const [slot, rung] of skills.entries()) {
    const [from, to] = pathAfter(results.slice(0, slot), knewIt);
    const left = shuffled(
      all.filter((puzzle) => puzzle.rung === rung && keyOf(puzzle) && !used.includes(puzzle)),
      random,
    );
    const onPath = left.filter(({ index }) => index >= from && index < to);
    // A new column comes before the path.
    const { puzzle, column } =
      firstFit(onPath, columns) ??
      firstFit(left, columns) ??
      firstFit([...onPath, ...left], shuffled(ALL_COLUMNS, random))!;
    columns = columns.filter((other) => other !== column);
    used.push(puzzle);
    const mirrored = keyOf(puzzle) !== column || (column === mirror(column) && random() < 0.5);
    const moves = mirrored ? [...puzzle.moves].map(mirror).join('') : puzzle.moves;
    drawn.push({ id: puzzle.id + (mirrored ? '-mirrored' : ''), moves, rung, row: weekRow(week), index: slot });
    if (!isDone(results[slot])) break;
  }
  return drawn;
}
