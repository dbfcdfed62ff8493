// Lays out a sheet's boards so that no habit of columns answers it. No DOM.
import { ladder, type ListedPuzzle } from '../../src/games/four-strength/coach/ladder';
import { finish } from '../../src/games/four-strength/engine/solver';
import { ALL_COLUMNS, COLUMNS, type Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import type { Position } from '../../src/games/four-strength/model/position';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import { thoughts } from '../../src/games/four-strength/thoughts';
import { solutionOf, type Solution } from '../shared/solution';

export const A_PAGE = 6;
/** Where each difficulty begins among a skill's 20 puzzles, which go from few coins to many. */
const FIRST_PUZZLE: Record<string, number> = { easy: 0, medium: 7, hard: 14 };
/** How far a board may be moved sideways. A mirror alone would leave an answer in the middle column where it is. */
const SHIFTS = [1, -1, 2, -2, 3, -3];
/** Only this many of the evenest choices go on to the next board. */
const FOLLOWED_UP = 30;

export interface Solved {
  position: Position;
  solution: Solution;
}

export function solved(moves: string, rules: Rules): Solved {
  const position = parsePosition(moves, rules);
  return { position, solution: solutionOf(position) };
}

function moved({ moves, rules }: Position, move: (column: number) => number): Solved | undefined {
  const columns = [...moves].map(Number).map(move);
  if (!columns.every((column) => ALL_COLUMNS.includes(column))) return undefined;
  // A board on which no skill decides is of no use here, and takes long to solve.
  return finish(thoughts.chance(parsePosition(columns.join(''), rules))) && solved(columns.join(''), rules);
}

function mirrored(position: Position): Solved {
  return moved(position, (column) => COLUMNS + 1 - column)!;
}

/** Nearly every column is safe in a No gifts puzzle, so there it is the gift that has to be found. */
function sought({ solution }: Solved): number[] {
  return solution.gifts ?? solution.columns;
}

/** An edge can make or spoil a line, so a board is moved only where it stays the same puzzle. */
function shifted(board: Solved): Solved[] {
  return SHIFTS.flatMap((shift) => {
    const other = moved(board.position, (column) => column + shift);
    const expected = sought(board).map((column) => column + shift);
    return other && other.solution.skill === board.solution.skill && `${sought(other)}` === `${expected}` ? other : [];
  });
}

/** One of each board's layouts, so that the columns are used evenly. Earlier layouts win a tie. */
function evenest(layouts: Solved[][], answers: (board: Solved) => number[]): Solved[] {
  let choices = [{ boards: [] as Solved[], uses: ALL_COLUMNS.map(() => 0), crowding: 0 }];
  for (const offered of layouts) {
    const byUses = new Map<string, (typeof choices)[number]>();
    for (const choice of choices)
      for (const board of offered) {
        const uses = ALL_COLUMNS.map((column, at) => choice.uses[at] + Number(answers(board).includes(column)));
        const crowding = uses.reduce((sum, count) => sum + layouts.length ** count, 0);
        // Choices that use each column equally often are as good as each other.
        if (!byUses.has(`${uses}`)) byUses.set(`${uses}`, { boards: [...choice.boards, board], uses, crowding });
      }
    choices = [...byUses.values()].sort((a, b) => a.crowding - b.crowding).slice(0, FOLLOWED_UP);
  }
  return choices[0].boards;
}

/** A board as it lies in the game comes last, since a pupil may remember its answer. */
function layoutsOf(moves: string, rules: Rules): Solved[] {
  const inGame = solved(moves, rules);
  const mirror = mirrored(inGame.position);
  return [mirror, ...shifted(mirror), ...shifted(inGame), inGame];
}

function isSpread(boards: Solved[]): boolean {
  return ALL_COLUMNS.every((column) => boards.filter((board) => sought(board).includes(column)).length <= A_PAGE / 2);
}

/**
 * Six of the map's puzzles. While one column answers more than half of them, the puzzle with the most right columns
 * gives way to the skill's next that has at most two.
 */
export function ladderBoards(skill: string, level: string, rules: Rules): Solved[] {
  const from = (name: string): ListedPuzzle[] =>
    ladder(rules)
      .filter(({ rung }) => rung === name)
      .slice(FIRST_PUZZLE[level]);
  const puzzles = skill === 'mixed' ? SKILLS.map((rung) => from(rung)[0]) : from(skill);
  const layouts = puzzles.slice(0, A_PAGE).map(({ moves }) => layoutsOf(moves, rules));
  let boards = evenest(layouts, sought);
  for (const { moves } of puzzles.slice(A_PAGE)) {
    if (isSpread(boards)) break;
    if (sought(solved(moves, rules)).length > 2) continue;
    const widths = boards.map((board) => sought(board).length);
    layouts.splice(widths.lastIndexOf(Math.max(...widths)), 1);
    layouts.push(layoutsOf(moves, rules));
    boards = evenest(layouts, sought);
  }
  return boards;
}

/** The check asks only for a move. Its boards are never moved sideways, which could change how hard they are. */
export function checkBoards(positions: Position[]): Solved[] {
  const layouts = positions.map((position) => [solved(position.moves, position.rules), mirrored(position)]);
  return evenest(layouts, ({ solution }) => solution.columns);
}
