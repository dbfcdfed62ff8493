import { randomFrom } from '../../../../src/core/random';
import { app } from '../../../../src/games/four-strength/app';
import { engine } from '../../../support/engine';
import { TIE } from '../../../support/games';
import { NaiveSearch } from '../../../support/naive';
import { playersOf } from '../../../support/players';
import { runGame } from '../../../support/runtime';

const { turningPoint, solve, stateOf } = engine;

/** It was lost before move 19, too early for the coach to prove where. */
const LOST_EARLY = '24543553244252422366';

test.each([
  ['43343334244264636667761772211121775251', { ply: 29, column: 1, better: [2], saves: true }],
  ['3464644423466223233121', { ply: 13, column: 6, better: [2], saves: true }],
  ['435343342655747664436637671771111155', { ply: 11, column: 5, better: [4], saves: true }],
  [LOST_EARLY, { ply: 19, column: 6, better: [3, 5, 4, 1, 7], saves: false }],
  ['4 4 5 5', null],
  [TIE, null],
])('the turning point of %s', (moves, expected) => {
  expect(turningPoint(moves)).toEqual(expected);
});

test('bad input is refused with its cause', () => {
  expect(() => turningPoint('4444444')).toThrow('that column is full');
  expect(() => turningPoint('44', { rules: 'round' })).toThrow('unknown');
});

test.each(['straight', 'classic'])("%s: a novice's losses have the turning point that the solver finds", (rules) => {
  const holds = (moves, column) =>
    stateOf(moves + column, { rules }).status !== 'playing' || solve(moves + column, { rules }) <= 0;
  let late = 0;
  for (const game of playersOf(engine).novicesLosses(8, rules, randomFrom)) {
    const { ply, column, better, saves } = turningPoint(game, { rules });
    const before = game.slice(0, ply - 1);
    let lastOpen = game.length - 1;
    while (lastOpen >= 15 && solve(game.slice(0, lastOpen - 1), { rules }) < 0) lastOpen -= 2;
    if (lastOpen >= 15) expect([ply, saves]).toEqual([lastOpen, true]);
    late += Number(lastOpen >= 15);
    expect([column, (game.length - ply) % 2]).toEqual([Number(game[ply - 1]), 1]);
    expect([better.length > 0, better.includes(column)]).toEqual([true, false]);
    // Solving an earlier position again would take too long for a test.
    if (ply >= 13)
      expect([holds(before, column), !saves || better.every((other) => holds(before, other))]).toEqual([false, true]);
    if (!saves) expect(better.filter((other) => new NaiveSearch(before, rules).loses(other, 2))).toEqual([]);
  }
  expect(late).toBeGreaterThan(0);
});

/** Look back on a game whose last move is played here. */
function lookBackOn(moves, props = {}) {
  const game = runGame(app, props);
  game.play(...[...moves].map(Number));
  game.press('review');
  game.clock.pass(1);
  return game;
}

function stepsFrom(game, count) {
  return Array.from({ length: count }, () => {
    const { status, note, position, threats = [] } = game.scene;
    game.press('next');
    return { status, note, coins: position.moves.length, end: position.status, threats: threats.length };
  });
}

test('Look back names the move, draws the trap, plays the win to its end, and shows what would have held', () => {
  const game = lookBackOn('43343334244264636667761772211121775251');
  expect(stepsFrom(game, 4)).toMatchObject([
    { status: 'Move 29: the turning point', note: 'Player 1 played column 1. Now Player 2 had a sure way to win.' },
    { note: 'See how Player 2 can answer.', end: 'playing', threats: 1 },
    { note: 'Player 2 wins!', end: 'won' },
    { note: 'Column 2 was better. It could have saved Player 1.', coins: 29 },
  ]);
});

test('a move in a game that was lost already is no turning point, and nothing says that it could be saved', () => {
  expect(stepsFrom(lookBackOn(LOST_EARLY), 3)).toMatchObject([
    { status: 'Move 19: a slip', note: expect.not.stringContaining('Now') },
    { end: 'won' },
    { status: 'Move 19: a slip', note: 'Here is an idea: column 3 was safer.' },
  ]);
});

test('after a turning point that a child cannot see comes the last slip that she could, as what it is', () => {
  const game = lookBackOn('3464644423466223233121');
  expect(stepsFrom(game, 4)[0].status).toBe('Move 13: the turning point');
  expect([game.scene.status, game.scene.note]).toEqual([
    'Move 15: a slip',
    'Player 1 played column 2. Player 2 could win already, but that made it easier.',
  ]);
  const before = new NaiveSearch('34646444234662', 'straight');
  expect([before.loses(2, 3), before.loses(3, 3)]).toEqual([true, false]);
  game.press('retry');
  expect(game.state().moves).toBe('34646444234662');
});

test('a turning point that a child can see stands alone', () => {
  const statuses = stepsFrom(lookBackOn('343351114151122'), 20).map(({ status }) => status);
  expect([statuses[0], statuses.filter((status) => status.includes('slip'))]).toEqual([
    'Move 14: the turning point',
    [],
  ]);
});

test('past the turning point, the loser tries again from there and not where every move loses', () => {
  const game = lookBackOn('3464644423466223233121');
  while (game.scene.status !== 'Move 21') game.press('next');
  expect(game.scene.actions.find(({ name }) => name === 'retry').label).toBe('Try from move 13');
  game.press('retry');
  expect(game.state().moves).toBe('346464442346');
});

test('without a turning point, Look back says so and shows how the win was built', () => {
  const { scene } = lookBackOn('37', { position: '44556' });
  expect([scene.status, scene.note]).toEqual([
    'How it was won',
    'I cannot find one move that lost the game. See what Player 1 built.',
  ]);
  expect([scene.threats.length > 0, scene.actions.some(({ name }) => name === 'retry')]).toEqual([true, false]);
});

test.each([1, 2])('Try again from here keeps the child on her side, at every step, when the computer is %i', (side) => {
  const game = runGame(app, { opponent: 'computer', level: 4, computerPlays: side });
  for (game.clock.pass(1000); game.state().turn; game.clock.pass(1000)) game.play(game.state().legalMoves[0]);
  game.press('review');
  game.clock.pass(1);
  for (let step = 0; step < game.state().moves.length + 5; step++) {
    game.press('retry');
    expect([game.scene.computer, game.state().turn, game.scene.open]).toEqual([side, 3 - side, true]);
    game.press('done');
    game.press('next');
  }
});
