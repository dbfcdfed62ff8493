import fc from 'fast-check';
import { randomFrom } from '../../../../src/core/random';
import { straightPlan } from '../../../../src/games/four-strength/engine/plans';
import { engine } from '../../../support/engine';
import { NaiveSearch, quietGame } from '../../../support/naive';
import { playersOf } from '../../../support/players';
import { anyRules, forAll, picks, thrownBy } from '../../../support/property';

const { chooseMove, solve, stateOf } = engine;
const { level, novice, match } = playersOf(engine);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const share = (games, winner) => games.filter((game) => game.winner === winner).length / games.length;

describe.each(['straight', 'classic'])('%s', (rules) => {
  test.each([
    [1, 200, 0.8, 1],
    [2, 200, 0.45, 0.75],
    [5, 20, 0, 0.05],
  ])('the novice, moving first, beats level %i as often as intended', (number, games, least, most) => {
    const won = share(
      seeds(games).map((seed) => match(novice(randomFrom(seed)), level(number, seed), rules)),
      1,
    );
    expect(won).toBeGreaterThanOrEqual(least);
    expect(won).toBeLessThanOrEqual(most);
  });

  test.each([2, 3, 4, 5])('level %i wins more than it loses against the one below', (number) => {
    const first = seeds(12).map((seed) => match(level(number, seed), level(number - 1, seed), rules));
    const second = seeds(12).map((seed) => match(level(number - 1, seed), level(number, seed), rules));
    expect(share(first, 1) + share(second, 2)).toBeGreaterThan(share(first, 2) + share(second, 1));
  });

  test('games vary, and repeat for a seed', () => {
    const games = () => seeds(6).map((seed) => match(level(4, seed), level(3, seed), rules).moves);
    expect(games()).toEqual(games());
    expect(new Set(games()).size).toBe(6);
  });
});

test('level 6 wins as Player 1 under classic, and does not lose under straight', () => {
  for (const seed of seeds(4)) {
    expect(match(level(6, seed), level(5 - (seed % 2), seed), 'classic').winner).toBe(1);
    expect(match(level(6, seed), level(5, seed), 'straight').winner).not.toBe(2);
    expect(match(level(5, seed), level(6, seed), 'straight').winner).not.toBe(1);
  }
});

test('from 18 coins on, level 6 keeps the best result', () => {
  forAll(60, picks(18, 36), anyRules, (picked, rules) => {
    const moves = quietGame(picked, rules);
    const next = moves + chooseMove(moves, { rules, level: 6 });
    const { status } = stateOf(next, { rules });
    const result = status === 'playing' ? 0 - solve(next, { rules }) : Number(status === 'won');
    if (moves.length >= 18) expect(Math.sign(result)).toBe(Math.sign(solve(moves, { rules })));
  });
});

test('the pairing plan never loses under straight', () => {
  forAll(300, picks(42, 42), fc.constantFrom(1, 2), (picked, side) => {
    const other = (moves) => {
      const search = new NaiveSearch(moves, 'straight');
      return search.winningColumns()[0] ?? search.open[picked[moves.length] % search.open.length];
    };
    expect(
      (side === 1 ? match(straightPlan, other, 'straight') : match(other, straightPlan, 'straight')).winner,
    ).not.toBe(3 - side);
  });
});

test('every level plays a legal move, and from level 3 it takes a win and gives none away that it can avoid', () => {
  forAll(300, picks(0, 41), anyRules, fc.integer({ min: 1, max: 4 }), (picked, rules, level) => {
    const moves = quietGame(picked, rules);
    const search = new NaiveSearch(moves, rules);
    const safe = search.open.filter((column) => !search.loses(column, 1));
    const sensible = [search.winningColumns(), safe, search.open].find((columns) => columns.length);
    expect(level < 3 ? search.open : sensible).toContain(chooseMove(moves, { rules, level }));
  });
});

test('an unknown level is refused', () => {
  expect(thrownBy(() => chooseMove('', { level: 7 })).code).toBe('invalid-level');
});
