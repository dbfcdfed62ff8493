import { isRefused } from '../../src/core/errors';
import { homeworkOf, type Homework } from '../../src/games/four-strength/coach/homework';
import { PUZZLES_A_SKILL, type ListedPuzzle } from '../../src/games/four-strength/coach/ladder';
import { readPuzzleList, type PuzzleList } from '../../src/games/four-strength/coach/puzzle-list';
import { rungsOf } from '../../src/games/four-strength/coach/record';
import { itemsOf, readStart } from '../../src/games/four-strength/coach/typed-positions';
import { en } from '../../src/games/four-strength/texts';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import { skillNames } from '../../src/games/four-strength/skill-names';
import { losesAnyway, solutionOf } from '../shared/solution';
import type { Options } from './fields';

/** How many of the ladder's puzzles make an activity, unless the teacher says. */
export const USUAL_PUZZLES = 10;

const answers = new Map<string, string>();

export function rulesOf({ rules = 'straight' }: Options): Rules {
  return rules as Rules;
}

export function describeAnswer(moves: string, rules: Rules): string {
  if (!answers.has(rules + moves)) {
    const { skill, columns, gifts } = solutionOf(parsePosition(moves, rules));
    const task = skill ? en[skill] : 'No one skill decides here, so any move not shown to be worse counts';
    const gift = gifts ? `point at column ${gifts.join(' or ')}, then play ` : '';
    answers.set(rules + moves, `${moves}. ${task}: ${gift}column ${columns.join(' or ')}.`);
  }
  return answers.get(rules + moves)!;
}

function listOf(options: Options, first?: number): PuzzleList {
  return readPuzzleList(options.puzzles ?? '', rulesOf(options), first, skillNames());
}

export function puzzleFaults(options: Options): string[] {
  const start = readStart(options.position ?? '', rulesOf(options));
  const { faults } = listOf(options);
  return [...faults.map(({ message }) => message!), ...(isRefused(start) ? [`Starting moves: ${start.message}`] : [])];
}

function puzzlesOf(options: Options): ListedPuzzle[] {
  return listOf(options).puzzles;
}

export function ownPositions(options: Options): string[] {
  return puzzlesOf(options).flatMap(({ rung, moves }) => (rung === 'own' ? moves : []));
}

function puzzleCount(options: Options): number {
  const own = ownPositions(options).length;
  const usual = puzzlesOf(options).length > own ? own + USUAL_PUZZLES : own;
  return Math.max(own, Number(options['goal-count'] ?? usual));
}

/** What a puzzle activity needs besides the teacher's choices. Naming every skill makes each one's share required. */
export function homeworkOptions(options: Options): Options {
  const { puzzles = SKILLS.join(';'), scoring = 'stars' } = options;
  return { puzzles, scoring, goal: 'puzzles', 'goal-count': String(puzzleCount(options)) };
}

function firstPuzzle(options: Options): number {
  return Number(options['first-puzzle'] ?? 1);
}

function homeworkFor(options: Options): Homework {
  return homeworkOf(listOf(options, firstPuzzle(options)), puzzleCount(options));
}

/** The number of the puzzle after the last that the homework takes from any skill. */
function nextUnused(options: Options): number {
  const shares = rungsOf(homeworkFor(options).dealt).map(([rung, { length }]) => (rung === 'own' ? 0 : length));
  return firstPuzzle(options) + Math.max(0, ...shares);
}

/** Says what each pupil will get. */
export function describeHomework(options: Options): string {
  const shares = rungsOf(homeworkFor(options).dealt).map(([rung, { length }]) =>
    rung === 'own' ? `${length} of your own` : `${length} × ${en[rung]}`,
  );
  const next = nextUnused(options);
  const moreLeft = next > firstPuzzle(options) && next <= PUZZLES_A_SKILL;
  return `Each pupil gets ${shares.join(', ')}.${moreLeft ? ` For new puzzles next time, start at puzzle ${next}.` : ''}`;
}

export function puzzleAdvice(options: Options): string[] {
  const { length } = puzzlesOf(options);
  const { dealt, all } = homeworkFor(options);
  const leftOut = rungsOf(all).flatMap(([rung]) => (dealt.some((puzzle) => puzzle.rung === rung) ? [] : en[rung]));
  const runTogether = (options.puzzles ?? '')
    .split(';')
    .flatMap(itemsOf)
    .filter((line) => /^\d\d([ ,]+\d\d)+$/.test(line));
  return [
    ...runTogether.map((line) => `"${line}" is read as one position. For several, give each its own line.`),
    ...ownPositions(options)
      .filter((moves) => losesAnyway(parsePosition(moves, rulesOf(options))))
      .map((moves) => `In ${moves} every move loses at once, so it has no right answer.`),
    ...(leftOut.length ? [`That is too few puzzles for every skill. Left out: ${leftOut.join(', ')}.`] : []),
    ...(firstPuzzle(options) > 1 && nextUnused(options) > PUZZLES_A_SKILL + 1
      ? [`Each skill has ${PUZZLES_A_SKILL} puzzles, so this set goes round to the first ones again.`]
      : []),
    ...(puzzleCount(options) > length ? [`There are only ${length} to solve, so pupils are done after those.`] : []),
  ];
}
