import fc from 'fast-check';
import { isGoalTotal } from '../../../src/core/goal';
import { scoresCodec } from '../../../src/core/migrate';
import { countOnce, EMPTY_TALLY } from '../../../src/core/tally';
import { gamesTowardGoal, ownsAllWins, resultTotals } from '../../../src/core/two-players';
import { forAll } from '../../support/property';

const anyGames = fc.array(
  fc.record({
    winner: fc.constantFrom(1, 2, null),
    computer: fc.constantFrom(undefined, 1, 2),
    level: fc.integer({ min: 1, max: 6 }),
  }),
);

const totalsOf = (games) =>
  games.reduce(
    (tally, { winner, computer, level }, id) => countOnce(tally, String(id), resultTotals(winner, computer, level)),
    EMPTY_TALLY,
  ).totals;

test('a goal counts the games against the opponent asked for, also after the scores are reset', () => {
  forAll(300, anyGames, fc.constantFrom(undefined, 0, 1, 3, 6), (games, asked) => {
    const kept = Object.fromEntries(Object.entries(totalsOf(games)).filter(([name]) => isGoalTotal(name)));
    const counted = games.filter(
      ({ computer, level }) => asked === undefined || (asked ? computer && level >= asked : !computer),
    );
    expect(['finish', 'win'].map((goal) => gamesTowardGoal(kept, goal, asked))).toEqual([
      counted.length,
      counted.filter(({ winner, computer }) => winner && winner !== computer).length,
    ]);
  });
});

const opened = (totals) => scoresCodec({ forTwo: true }).parse({ totals, counted: [] }).totals;

test('a current save is read as it is, and a migrated one is not migrated again', () => {
  forAll(100, anyGames, (games) => {
    expect(opened(totalsOf(games))).toEqual(totalsOf(games));
  });
  const migrated = opened({ player1: 1, won: 1, won2: 1, finished: 2 });
  expect([opened(migrated), 'wonVs2' in migrated]).toEqual([migrated, true]);
});

test('games of an older save, which names no opponent, go on counting', () => {
  expect(gamesTowardGoal(opened({ won: 2, finished: 3 }), 'win', 4)).toBe(2);
});

test('a side has its name exactly when that person made all its wins', () => {
  forAll(300, anyGames, fc.constantFrom(1, 2), fc.constantFrom(1, 2), (games, seat, childSeat) => {
    const person = ({ winner, computer }) => (!computer ? winner : winner === computer ? 'computer' : childSeat);
    const wins = games.filter(({ winner }) => winner === seat);
    expect(ownsAllWins(totalsOf(games), seat, childSeat)).toBe(wins.every((game) => person(game) === seat));
  });
});

test.each([
  [{ player1: 1, player2: 2, won: 3 }, true],
  [{ player2: 1, finished: 1 }, false],
  [{ player2: 1, won: 1, won2: 1 }, false],
])('an older save with %j has its names: %s', (totals, named) => {
  expect(ownsAllWins(opened(totals), 2, 1)).toBe(named);
});
