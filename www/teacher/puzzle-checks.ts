import { readPuzzleList, type ListedPuzzle } from '../../src/games/four-strength/coach/puzzle-list';
import { losesAtOnce } from '../../src/games/four-strength/coach/threats';
import { finish } from '../../src/games/four-strength/engine/solver';
import { en } from '../../src/games/four-strength/locales/en';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition, parseStart } from '../../src/games/four-strength/model/notation';
import { legalColumns } from '../../src/games/four-strength/model/position';
import { thoughts } from '../../src/games/four-strength/thoughts';
import type { Options } from './fields';

/** How many of the ladder's puzzles make an activity, unless the teacher says. */
export const USUAL_PUZZLES = 10;

const answers = new Map<string, string>();

export function rulesOf({ rules = 'straight' }: Options): Rules {
  return rules as Rules;
}

export function describeAnswer(moves: string, rules: Rules): string {
  if (!answers.has(rules + moves)) {
    const position = parsePosition(moves, rules);
    const chance = finish(thoughts.chance(position));
    const columns = (chance?.answers ?? finish(thoughts.soundMoves(position))).sort().join(' or ');
    const task = chance ? en[chance.skill] : 'No one skill decides here, so any move not shown to be worse counts';
    answers.set(rules + moves, `${moves}, Player ${(moves.length % 2) + 1} to move. ${task}: column ${columns}.`);
  }
  return answers.get(rules + moves)!;
}

export function puzzleFaults(options: Options): string[] {
  const start = parseStart(options.position ?? '', rulesOf(options));
  const { faults } = readPuzzleList(options.puzzles ?? '', rulesOf(options));
  return [
    ...faults.map(({ message }) => message),
    ...(typeof start === 'string' ? [] : [`Starting moves: ${start.message}`]),
  ];
}

function puzzlesOf(options: Options): ListedPuzzle[] {
  return readPuzzleList(options.puzzles ?? '', rulesOf(options)).puzzles;
}

export function ownPositions(options: Options): string[] {
  return puzzlesOf(options).flatMap(({ rung, moves }) => (rung === 'own' ? moves : []));
}

export function puzzleCount(options: Options): string {
  return options['goal-count'] ?? String(ownPositions(options).length || USUAL_PUZZLES);
}

function isLost(moves: string, rules: Rules): boolean {
  const position = parsePosition(moves, rules);
  return legalColumns(position).every((column) => losesAtOnce(position, column));
}

export function puzzleAdvice(options: Options): string[] {
  const { length } = puzzlesOf(options);
  const runTogether = (options.puzzles ?? '').split(';').filter((line) => /\d\d\D+\d|\d\D+\d\d/.test(line));
  return [
    ...runTogether.map((line) => `"${line}" is read as one position. For several, give each its own line.`),
    ...ownPositions(options)
      .filter((moves) => isLost(moves, rulesOf(options)))
      .map((moves) => `In ${moves} every move loses at once, so it has no right answer.`),
    ...(Number(puzzleCount(options)) > length
      ? [`There are only ${length} to solve, so pupils are done after those.`]
      : []),
  ];
}
