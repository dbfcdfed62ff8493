import fc from 'fast-check';
import { app } from '../../../../src/games/four-strength/app';
import { isDone, nextResult, starsOf } from '../../../../src/games/four-strength/coach/record';
import { engine } from '../../../support/engine';
import { rightColumn } from '../../../support/lessons';
import { forAll } from '../../../support/property';
import { memoryStorage, runGame } from '../../../support/runtime';

const homework = (puzzles, props, ports) =>
  runGame(app, { activity: 'puzzles', goal: 'puzzles', scoring: 'stars', puzzles, ...props }, ports);
const progressOf = (game) => app.progress(game.runtime.refresh());
const buttons = (game) => game.scene.actions.map(({ name }) => name);

const DO = {
  wrong(game) {
    game.play(1);
    game.press('retry');
  },
  hint(game) {
    game.press('hint');
    game.clock.pass(10);
  },
};

test.each([
  ['', 100, 100],
  ['wrong', 50, 0],
  ['hint', 50, 0],
  ['hint hint', 50, 0],
  ['hint wrong', 50, 0],
  ['wrong hint', 50, 0],
  ['wrong wrong', 0, 0],
  ['hint hint hint', 0, 0],
])('solved after "%s", a puzzle earns %i with stars and %i with first-try, and is done', (steps, ...scores) => {
  const marks = ['stars', 'first-try'].map((scoring) => {
    const game = homework('win', { scoring });
    for (const step of steps.split(' ').filter(Boolean)) DO[step](game);
    game.play(4);
    return progressOf(game);
  });
  expect(marks).toMatchObject(scores.map((score) => ({ done: 1, score })));
});

test('Hint says what it costs, only before a press that costs', () => {
  const game = homework('win');
  const costs = [1, 2, 3, 4].map(() => {
    const { detail } = game.scene.actions.find(({ name }) => name === 'hint');
    DO.hint(game);
    return detail;
  });
  expect(costs).toEqual(['Costs a star', undefined, 'Costs the mark', undefined]);
});

test('what a puzzle can earn never rises, and once it is done its result stays', () => {
  const worth = (result) => starsOf([nextResult(result, 'right')]);
  forAll(300, fc.array(fc.constantFrom('right', 'wrong', 'hint', 'told', 'shown')), (outcomes) => {
    outcomes.reduce((before, outcome) => {
      const result = nextResult(before, outcome);
      expect(worth(result)).toBeLessThanOrEqual(worth(before));
      if (isDone(before)) expect(result).toBe(before);
      return result;
    }, 0);
  });
});

test.each([
  ['a homework', (ports) => homework('win', { goalCount: 2, noHints: true }, ports)],
  ['Today’s five', (ports) => runGame(app, { activity: 'daily' }, ports)],
])('in %s, after two wrong tries, even with a reload between, she can be shown and go on', (_, open) => {
  const storage = memoryStorage();
  const miss = () => {
    const game = open({ storage });
    game.clock.pass(10);
    const right = rightColumn(game);
    game.play(game.state().legalMoves.find((column) => Math.abs(column - right) === 1));
    return game;
  };
  expect(buttons(miss())).not.toContain('answer');
  const game = miss();
  game.press('answer');
  expect([game.scene.status, game.scene.note, game.scene.stars]).toEqual([
    'You kept going!',
    expect.stringMatching(/^Column \d is right/),
    0,
  ]);
  expect([progressOf(game).done, app.stars(game.runtime.refresh().rows)]).toEqual([1, 0]);
  const { moves } = game.state();
  game.press('next');
  game.clock.pass(10);
  expect([game.scene.open, moves.startsWith(game.state().moves)]).toEqual([true, false]);
});

describe('No gifts', () => {
  const { moves, answers, gifts } = engine.puzzles().find(({ skill }) => skill === 'avoid-gift');

  test('begins with pointing, which drops no coin, and both presses must be right', () => {
    const game = homework('avoid-gift');
    game.play(gifts[0]);
    expect([game.state().moves, game.eventsOf('fs-answer'), game.scene.threats.length]).toEqual([moves, [], 1]);
    game.play(answers[0]);
    expect(progressOf(game)).toMatchObject({ done: 1, score: 100 });
    expect(game.eventsOf('fs-answer')).toMatchObject([{ column: gifts[0], answers: gifts, right: true }]);
  });

  test.each([
    ['pointing at a safe column', [answers[0]]],
    ['playing the gift', [gifts[0], gifts[0]]],
  ])('%s is a wrong try', (_, presses) => {
    const game = homework('avoid-gift');
    game.play(...presses);
    game.press('retry');
    game.play(gifts[0], answers[0]);
    expect(progressOf(game)).toMatchObject({ done: 1, score: 50 });
  });

  test('its last hint points at the gift, not at a safe column', () => {
    const game = homework('avoid-gift');
    for (let step = 0; step < 3; step++) DO.hint(game);
    expect([game.scene.note, (game.scene.point % 7) + 1]).toEqual([
      `Column ${gifts[0]} would be a gift. Tap it.`,
      gifts[0],
    ]);
  });
});
