import { randomFrom } from '../../../../src/core/random';
import { app } from '../../../../src/games/four-strength/app';
import { withChance } from '../../../../src/games/four-strength/coach/record';
import { withRated } from '../../../../src/games/four-strength/daily/ability';
import { chooseOrder, withFirstTry } from '../../../../src/games/four-strength/daily/choose';
import { SKILLS } from '../../../../src/games/four-strength/model/skills';
import { emptyPosition } from '../../../../src/games/four-strength/model/position';
import stored from '../../../fixtures/lessons-and-daily.json';
import { engine, search } from '../../../support/engine';
import { LEARNERS, playDays, shareRight } from '../../../support/learners';
import { rightColumn } from '../../../support/lessons';
import { NaiveSearch } from '../../../support/naive';
import { memoryStorage, runGame } from '../../../support/runtime';

const DAY = 86_400_000;
const NOON = new Date(2027, 0, 11, 12).getTime();

function openDaily(props = {}, { day = 0, ...ports } = {}) {
  const game = runGame(app, { activity: 'daily', ...props }, { date: () => NOON + day * DAY, ...ports });
  game.clock.pass(1);
  return game;
}

/** Solves the puzzle on the board, and opens the next. It gives the solved one's moves. */
function solve(game) {
  const { moves } = game.state();
  while (game.state().legalMoves.length) game.play(rightColumn(game));
  if (game.scene.actions.some(({ name }) => name === 'next')) game.press('next');
  game.clock.pass(1);
  return moves;
}

const solveFive = (game) => [1, 2, 3, 4, 5].map(() => solve(game));
const miss = (game) => {
  const { answers } = search('chance', game.scene.position);
  game.play(game.state().legalMoves.find((column) => !answers.includes(column)));
};

test.each(['straight', 'classic'])('%s: five a day, and five others on any later day', (rules) => {
  const storage = memoryStorage();
  const game = openDaily({ rules, goal: 'puzzles', goalCount: 10 }, { storage });
  const first = solveFive(game);
  expect([game.scene.note, game.scene.goal.done]).toEqual([
    'That is all five! There are new ones every day. Your stars so far: 10.',
    5,
  ]);
  expect(game.eventsOf('fs-answer').map(({ place, right, firstTry }) => right && firstTry && place)).toEqual([
    1, 2, 3, 4, 5,
  ]);
  expect(openDaily({ rules }, { storage }).state().legalMoves).toEqual([]);

  const later = openDaily({ rules, goal: 'puzzles', goalCount: 10 }, { storage, day: 9 });
  expect(later.scene.status).toBe('Today’s five: 1 of 5');
  expect([new Set([...first, ...solveFive(later)]).size, later.scene.goal.score]).toEqual([10, 100]);
});

test('the stars of all days count in what a save code would replace', () => {
  const storage = memoryStorage();
  solveFive(openDaily({}, { storage }));
  const game = openDaily({}, { storage, day: 1 });
  game.press('hint');
  solve(game);
  game.send({ type: 'open', page: 'code' });
  expect(game.scene.codes.here).toBe('Games played: 0 · 11 stars');
});

test.each([
  ['on the last puzzle', (game) => game],
  ['on the empty board', (_, reopen) => reopen()],
])('left open overnight %s, it goes on to the new day’s puzzles', (_, leave) => {
  let date = NOON;
  const ports = { storage: memoryStorage(), date: () => date };
  const first = openDaily({}, ports);
  solveFive(first);
  const game = leave(first, () => openDaily({}, ports));
  const wait = (ms) => ((date += ms), game.clock.pass(61_000));
  wait(61_000);
  expect(game.scene.note).toContain('That is all five!');
  // The device has slept, so its timers have not run.
  wait(DAY);
  expect([game.scene.status, game.scene.open]).toEqual(['Today’s five: 1 of 5', true]);
});

test('a reload keeps the puzzle, and that it was tried', () => {
  const storage = memoryStorage();
  const game = openDaily({}, { storage });
  const { moves } = game.state();
  miss(game);
  const again = openDaily({}, { storage });
  expect(again.state().moves).toBe(moves);
  solve(again);
  expect([again.eventsOf('fs-answer')[0].firstTry, again.scene.rows.lately]).toEqual([false, [0]]);
});

test('a puzzle that is open in two tabs counts once', () => {
  const storage = memoryStorage();
  const tabs = [1, 2].map(() => openDaily({}, { storage }));
  tabs.forEach(solve);
  expect(tabs.map(({ scene }) => scene.status)).toEqual(Array(2).fill('Today’s five: 2 of 5'));
  expect(tabs[1].state().moves).toBe(tabs[0].state().moves);
});

test('one comes from a chance that she missed in her own game, once', () => {
  const storage = memoryStorage();
  const match = runGame(app, { opponent: 'computer', level: 3, position: '112233' }, { storage });
  match.play(7);
  match.clock.pass(2000);
  const game = openDaily({}, { storage });
  solve(game);
  expect([game.state().moves, game.scene.note]).toEqual(['112233', 'This came up in your game. Win with one coin.']);
  solve(game);
  expect(game.runtime.refresh().rows.missed1).toBeUndefined();
});

test('a missed block comes back even from a game that was lost anyway', () => {
  const storage = memoryStorage();
  const match = runGame(app, { opponent: 'computer', position: '242244275454' }, { storage });
  match.play(5);
  match.clock.pass(2000);
  const game = openDaily({}, { storage });
  solve(game);
  expect('24224427545454').toMatch(new RegExp(`^${game.state().moves}`));
});

test('what was stored of lessons and of Today’s five opens', () => {
  const game = openDaily({ goal: 'lessons', goalCount: 7 }, { storage: memoryStorage({ ...stored }) });
  expect([game.scene.status, game.scene.goal.done, game.state().moves]).toEqual(['Today’s five: 2 of 5', 1, '112233']);
});

test('rows that hold no position are passed over', () => {
  const rows = { dealt: [0, 0, 0, 9, 9], missed1: [0, 1, 1, 1, 1, 1, 1, 1], rating: [1e9], step: [99, 99] };
  const [key] = Object.keys(stored).filter((name) => name.endsWith('progress'));
  const game = openDaily({}, { storage: memoryStorage({ [key]: JSON.stringify({ format: 1, rows }) }) });
  expect(new Set([solve(game), solve(game)]).size).toBe(2);
});

test.each(['straight', 'classic'])('%s: a made puzzle has the answers that a naive search finds', (rules) => {
  const isRight = {
    win: (at, column) => at.wins(column),
    block: (at, column) => at.wins(column, 3 - at.mover) && !at.loses(column, 1),
    'avoid-gift': (at, column) => !at.loses(column, 1),
    fork: (at, column) => at.forces(column, 2),
    'stop-fork': (at, column) => !at.loses(column, 2),
    'win-in-three': (at, column) => at.forces(column, 3),
  };
  for (const skill of SKILLS) {
    for (const seed of ['a', 'b']) {
      const position = search('nextPuzzle', emptyPosition(rules), { skill, coins: 22 }, seed, []);
      const at = new NaiveSearch(position.moves, rules);
      const answers = at.open.filter((column) => isRight[skill](at, column));
      expect(search('chance', position)).toEqual({ skill, answers });
      expect(answers.length).toBeLessThan(at.open.length);
      // No right answer loses, by the exact solver.
      const { status } = engine.stateOf(position.moves + answers[0], { rules });
      if (status === 'playing' && skill !== 'avoid-gift')
        expect(engine.solve(position.moves + answers[0], { rules })).toBeLessThanOrEqual(0);
    }
  }
});

describe('simulated learners', () => {
  const game = { chooseOrder, withFirstTry, withRated, withChance };
  /** The usual share of right columns. `npm run bench:daily` does the same on real puzzles. */
  const GUESSES = { 'avoid-gift': 0.8, 'stop-fork': 0.35 };
  const puzzleFor = ({ skill, coins }) => ({ coins, rightShare: GUESSES[skill] ?? 0.17 });
  const settled = (sight, seed) => playDays(game, sight, 50, randomFrom(seed), puzzleFor).slice(50);

  test.each(Object.keys(LEARNERS))('each of thirty %s ones settles at 65 to 85%', (learner) => {
    const shares = Array.from({ length: 30 }, (_, seed) => shareRight(settled(LEARNERS[learner], seed)));
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.65);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.85);
  });

  test('one who is good at all but blocking is brought back to it', () => {
    const blocks = (sight) =>
      [1, 2, 3, 4, 5]
        .flatMap((seed) => settled(sight, seed))
        .filter(({ place, skill }) => place === 3 && skill === 'block').length / 200;
    expect(blocks({ ...LEARNERS.middling, block: 0.4 })).toBeGreaterThan(0.5);
    expect(blocks(LEARNERS.middling)).toBeLessThan(0.25);
  });
});
