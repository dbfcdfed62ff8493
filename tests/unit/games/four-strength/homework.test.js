import fc from 'fast-check';
import { migrateResults } from '../../../../src/core/migrate';
import { seedFrom } from '../../../../src/core/random';
import { app } from '../../../../src/games/four-strength/app';
import { homeworkOf, puzzleProgress, puzzlesOnOffer } from '../../../../src/games/four-strength/coach/homework';
import { readPuzzleList } from '../../../../src/games/four-strength/coach/puzzle-list';
import { resultOf, withResult } from '../../../../src/games/four-strength/coach/record';
import { SKILLS } from '../../../../src/games/four-strength/model/skills';
import { anyRules, forAll } from '../../../support/property';
import { rightColumn } from '../../../support/lessons';
import { memoryStorage, runGame } from '../../../support/runtime';

const list = (text, first) => readPuzzleList(text, 'straight', first);
const ids = (puzzles) => puzzles.map(({ id }) => id.replace('straight-', ''));
const solve = (puzzles, rows = {}) => puzzles.reduce((before, puzzle) => withResult(before, puzzle, 'right'), rows);
const hint = (puzzles) => puzzles.reduce((before, puzzle) => withResult(before, puzzle, 'hint'), {});

test('the ticked skills are dealt evenly, easy first, from the first puzzle asked for', () => {
  const dealt = (first) => ids(homeworkOf(list('fork;win;block', first), 6).dealt).join(' ');
  expect([dealt(1), dealt(3), dealt(20)]).toEqual([
    'win-1 win-2 block-1 block-2 fork-1 fork-2',
    'win-3 win-4 block-3 block-4 fork-3 fork-4',
    'win-20 win-1 block-20 block-1 fork-20 fork-1',
  ]);
});

test('any homework has every own position, no puzzle twice, and shares that differ by one at most', () => {
  const own = fc.subarray(['4455', '112233', '17273', '4453']);
  const skills = fc.subarray([...SKILLS], { minLength: 1 });
  const numbers = [fc.integer({ min: 1, max: 130 }), fc.integer({ min: 1, max: 20 })];
  forAll(200, anyRules, own, skills, ...numbers, (rules, own, skills, count, first) => {
    const { dealt } = homeworkOf(readPuzzleList([...skills, ...own].join(';'), rules, first), count);
    const shares = skills.map((skill) => dealt.filter(({ rung }) => rung === skill).length);
    expect(dealt.slice(0, own.length).map(({ moves }) => moves)).toEqual(own);
    expect(new Set(ids(dealt)).size).toBe(Math.min(Math.max(count, own.length), own.length + 20 * skills.length));
    expect(shares).toEqual([...shares].sort((a, b) => b - a));
    expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1);
  });
});

test('her own positions are required, and other puzzles neither count nor show until the homework is done', () => {
  const homework = homeworkOf(list('win;4455;112233'), 3);
  const ladderOnly = solve(homework.all.filter(({ rung }) => rung === 'win'));
  expect(puzzleProgress(ladderOnly, homework, 'stars')).toEqual({
    goal: 'puzzles',
    done: 1,
    total: 3,
    score: 33,
    skills: [
      { id: 'own', done: 0, total: 2, score: 0 },
      { id: 'win', done: 1, total: 1, score: 100 },
    ],
  });
  expect([{}, solve(homework.dealt)].map((rows) => puzzlesOnOffer(rows, homework).length)).toEqual([3, 22]);
});

test('where the host chose no puzzles, any count', () => {
  const homework = homeworkOf(list(''), 2);
  expect(puzzleProgress(solve(homework.all.slice(-2)), homework, 'first-try')).toMatchObject({ done: 2, score: 100 });
});

test('six puzzles solved after a hint each are worth half with stars, and nothing with first-try', () => {
  const homework = homeworkOf(list('win;block;fork'), 6);
  const rows = solve(homework.dealt, hint(homework.dealt));
  expect(['stars', 'first-try'].map((scoring) => puzzleProgress(rows, homework, scoring).score)).toEqual([50, 0]);
});

test('a result belongs to its position, whatever else is in the list', () => {
  const rows = solve(list('4455;112233').puzzles.slice(0, 1));
  const results = (text) => list(text).puzzles.map((puzzle) => resultOf(rows, puzzle));
  expect(['112233;4455', '17273;4455;112233', '4455', '5544;4455'].map(results)).toEqual([[0, 3], [0, 3, 0], [3], [3]]);
});

test('results that format 1 kept by the whole list move to their positions', () => {
  const { positions } = list('4455;112233;17273');
  const older = { [`own${seedFrom('straight4455,112233,17273')}`]: [3, 0, 2] };
  const rows = migrateResults(older, 'straight', positions);
  expect(list('17273;4453;4455').puzzles.map((puzzle) => resultOf(rows, puzzle))).toEqual([2, 0, 3]);
  expect(migrateResults(rows, 'straight', positions)).toBe(rows);
});

test('a save that has only the place of its puzzle resumes there', () => {
  const storage = memoryStorage({ 'four-strength:["default",""]:progress': '{"format":1,"rows":{"place":[2]}}' });
  const game = runGame(app, { activity: 'puzzles', goal: 'puzzles', goalCount: 5, puzzles: 'win' }, { storage });
  expect(game.state().moves).toBe(homeworkOf(list('win'), 5).dealt[2].moves);
});

test("a homework resumes where she left it, and next week's opens at its first puzzle", () => {
  const storage = memoryStorage();
  const open = (puzzles) => runGame(app, { activity: 'puzzles', goal: 'puzzles', goalCount: 5, puzzles }, { storage });
  const game = open('win');
  game.play(rightColumn(game));
  for (let skipped = 0; skipped < 2; skipped++) game.runtime.call({ type: 'new-game' });
  game.runtime.attend(false, false);
  const [win, block] = ['win', 'block'].map((skill) => homeworkOf(list(skill), 5).dealt);
  expect([open('win').state().moves, open('block').state().moves]).toEqual([win[2].moves, block[0].moves]);
});
