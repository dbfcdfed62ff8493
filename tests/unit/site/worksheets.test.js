import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { QUESTIONS } from '../../../src/games/four-strength/check/question';
import { finish } from '../../../src/games/four-strength/engine/solver';
import { ALL_COLUMNS, RULES } from '../../../src/games/four-strength/model/board';
import { emptyPosition } from '../../../src/games/four-strength/model/position';
import { SKILLS } from '../../../src/games/four-strength/model/skills';
import { thoughts } from '../../../src/games/four-strength/thoughts';
import { LUCK_IN_WORDS } from '../../../www/shared/luck';
import { checkBoards, ladderBoards } from '../../../www/worksheets/spread';
import { anyRules, forAll } from '../../support/property';

const mostInOneColumn = (answers) =>
  Math.max(...ALL_COLUMNS.map((column) => answers.filter((right) => right.includes(column)).length));
const SHEETS = RULES.flatMap((rules) =>
  [...SKILLS, 'mixed'].flatMap((skill) => ['easy', 'medium', 'hard'].map((level) => [skill, level, rules])),
);

test.each(SHEETS)('no column answers more than half of the sheet %s, %s, %s', (skill, level, rules) => {
  const boards = ladderBoards(skill, level, rules);
  const solutions = boards.map(({ solution }) => solution);
  expect(solutions.map((solution) => solution.skill)).toEqual(skill === 'mixed' ? SKILLS : Array(6).fill(skill));
  expect(new Set(boards.map(({ position }) => `${position.board}`)).size).toBe(6);
  expect(mostInOneColumn(solutions.map(({ gifts, columns }) => gifts ?? columns))).toBeLessThanOrEqual(3);
});

test('a form of the check keeps its skills, is the same each time, and no column answers more than half', () => {
  forAll(3, fc.nat(), anyRules, (seed, rules) => {
    const make = () =>
      Array.from({ length: QUESTIONS }, (_, at) => finish(thoughts.question(emptyPosition(rules), seed, at)));
    const questions = make();
    expect(make()).toEqual(questions);
    const solutions = checkBoards(questions.map(({ position }) => position)).map(({ solution }) => solution);
    expect(solutions.map(({ skill }) => skill)).toEqual(questions.map(({ skill }) => skill));
    expect(mostInOneColumn(solutions.map(({ columns }) => columns))).toBeLessThanOrEqual(QUESTIONS / 2);
  });
});

test("the teachers' guide gives the same figure for luck as the pages", () => {
  expect(readFileSync('docs/teachers.md', 'utf8')).toContain(LUCK_IN_WORDS);
});
