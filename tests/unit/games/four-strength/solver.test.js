import { readFileSync } from 'node:fs';
import { exactScore, finish, withTable } from '../../../../src/games/four-strength/engine/solver';
import { growTable, openTable, storeEntry, tableBytes } from '../../../../src/games/four-strength/engine/table';
import { engine } from '../../../support/engine';
import { TIE, WIN_ACROSS } from '../../../support/games';
import { NaiveSearch, quietGame } from '../../../support/naive';
import { anyRules, forAll, picks, thrownBy } from '../../../support/property';

const { solve } = engine;

test.each(['straight', 'classic'])('%s: it agrees with positions solved by an independent C++ solver', (rules) => {
  const lines = readFileSync(`tests/fixtures/${rules}-positions.txt`, 'utf8').trim().split('\n');
  expect(lines.map((line) => line.split(' ')[0]).map((moves) => `${moves} ${solve(moves, { rules })}`)).toEqual(lines);
});

test('it agrees with a naive search near the end of random games', () => {
  forAll(300, picks(31, 41), anyRules, (picked, rules) => {
    const moves = quietGame(picked, rules);
    if (moves.length >= 31) expect(solve(moves, { rules })).toBe(new NaiveSearch(moves, rules).score());
  });
});

test('a mirrored game has the same score', () => {
  forAll(100, picks(16, 30), anyRules, (picked, rules) => {
    const moves = quietGame(picked, rules);
    expect(
      solve(
        moves.replace(/./g, (column) => 8 - column),
        { rules },
      ),
    ).toBe(solve(moves, { rules }));
  });
});

test.each([
  [WIN_ACROSS, 'game-over', 'Move 7 ("4")'],
  [TIE, 'game-over', 'Move 42'],
  ['1111111', 'column-full', 'Move 7 ("1")'],
  ['19', 'invalid-move', 'Move 2 ("9")'],
])('%s is refused as %s', (moves, code, cause) => {
  for (const ask of [solve, engine.chooseMove])
    expect(thrownBy(() => ask(moves))).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('the table is taken for a search, given back after it, and stops growing at 16 MiB', () => {
  expect(tableBytes()).toBe(0);
  finish(withTable('classic', exactScore('112233')));
  expect(tableBytes()).toBe(0);
  openTable();
  for (let stores = 0; stores < 5_000_000; stores++) storeEntry(0, 1, 1, 1, 1, 0, 0, 1);
  for (let step = 0; step < 12; step++) growTable();
  expect(tableBytes()).toBe(2 ** 24);
});
