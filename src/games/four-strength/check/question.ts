// The questions of a check. Each is made afresh, to a fixed pattern, so that any two takings are equally hard.
import { randomFrom, seedFrom, shuffled } from '../../../core/random';
import { chanceIn } from '../coach/chance';
import { isClear } from '../coach/fair-puzzle';
import { threatsOf } from '../coach/threats';
import type { Thought } from '../engine/solver';
import { columnOf, COLUMNS, landingCell, otherPlayer, rowOf } from '../model/board';
import { after, legalColumns, playerToMove, winsAt, type Position } from '../model/position';
import { SKILLS, type Skill } from '../model/skills';

export const QUESTIONS_A_SKILL = 2;
export const QUESTIONS = QUESTIONS_A_SKILL * SKILLS.length;

export interface Question {
  skill: Skill;
  position: Position;
  answers: number[];
}

/** The coins on the board, give or take `LEEWAY`; the right columns; and the least number of open ones. */
export const PATTERNS: Record<Skill, { coins: number; right: number; open: number }> = {
  win: { coins: 16, right: 1, open: 7 },
  block: { coins: 16, right: 1, open: 7 },
  'avoid-gift': { coins: 30, right: 2, open: 4 },
  fork: { coins: 19, right: 1, open: 6 },
  'stop-fork': { coins: 19, right: 2, open: 6 },
  'win-in-three': { coins: 21, right: 1, open: 6 },
};
export const LEEWAY = 2;

/** A position that takes longer to prove is passed over: the next game is cheaper. */
const PROOF_NODES = 10_000;

/** The share of questions that no habit answers. With it, a habit does about as well as chance. */
const HABITS_BARRED = 0.6;

/** The skill of each question of one taking, in mixed order. Only the first is waited for, so it is one that is quick to make. */
export function skillsOf(taking: number): Skill[] {
  const skills = shuffled([...SKILLS, ...SKILLS], randomFrom(taking));
  const first = skills.findIndex((skill) => skill !== 'avoid-gift' && skill !== 'win-in-three');
  return [...skills.slice(first), ...skills.slice(0, first)];
}

/** Any move that keeps the game going. It is a safe one, unless a win is to be left open. */
function quietMove(position: Position, careless: boolean, random: () => number): Position | undefined {
  for (const column of shuffled(legalColumns(position), random)) {
    const next = after(position, column);
    if (next.status === 'playing' && (careless || !threatsOf(next, playerToMove(next)).length)) return next;
  }
  return undefined;
}

function giftCount(position: Position): number {
  const above = legalColumns(position).map((column) => landingCell(position.board, column) - COLUMNS);
  return above.filter((cell) => cell >= 0 && winsAt(position, cell, otherPlayer(playerToMove(position)))).length;
}

/** Where a child who does not look would tap: in the middle, on the last coin, and among the most of her own. */
function habitualColumns(position: Position): number[] {
  const { board, moves } = position;
  const friends = (column: number): number => {
    const cell = landingCell(board, column);
    const isNear = (other: number): boolean =>
      Math.abs(columnOf(other) - column) < 2 && Math.abs(rowOf(other) - rowOf(cell)) < 2;
    return board.filter((coin, other) => coin === playerToMove(position) && isNear(other)).length;
  };
  const [cosiest] = legalColumns(position).sort((a, b) => friends(b) - friends(a));
  return [4, Number(moves.at(-1)), cosiest];
}

function* fitting(position: Position, skill: Skill, barsHabits: boolean): Thought<Question | undefined> {
  const { right, open } = PATTERNS[skill];
  const columns = legalColumns(position).length;
  if (columns < open) return undefined;
  // Counting them first spares nearly all the search.
  if (skill === 'avoid-gift' && giftCount(position) !== columns - right) return undefined;
  const chance = yield* chanceIn(position);
  if (chance?.skill !== skill || chance.answers.length !== right) return undefined;
  if (barsHabits && habitualColumns(position).some((column) => chance.answers.includes(column))) return undefined;
  return (yield* isClear(position, chance, PROOF_NODES)) ? { skill, position, answers: chance.answers } : undefined;
}

/** Question number `at`, from 0. Its game is a random one. */
export function* makeQuestion(empty: Position, taking: number, at: number): Thought<Question> {
  const skill = skillsOf(taking)[at];
  const { coins } = PATTERNS[skill];
  const random = randomFrom(seedFrom(`${taking} ${at}`));
  // If habits never paid, avoiding them would. In No gifts too few columns are open to bar any.
  const barsHabits = skill !== 'avoid-gift' && random() < HABITS_BARRED;
  for (; ; yield) {
    let position: Position | undefined = empty;
    while (position && position.moves.length <= coins + LEEWAY) {
      const { length } = position.moves;
      const question: Question | undefined =
        length >= coins - LEEWAY ? yield* fitting(position, skill, barsHabits) : undefined;
      if (question) return question;
      position = quietMove(position, skill === 'win' && length >= coins - LEEWAY - 1, random);
    }
  }
}
