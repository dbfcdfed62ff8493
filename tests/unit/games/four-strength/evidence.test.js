import { app } from '../../../../src/games/four-strength/app';
import { evidenceFor } from '../../../../src/games/four-strength/coach/record';
import { runGame } from '../../../support/runtime';

test.each([
  ['computer', [0, 1, 0, 0]],
  ['human', [0, 0, 0, 0]],
])('a missed win is evidence only if it is surely hers: against %s it counts %j', (opponent, evidence) => {
  const game = runGame(app, { opponent, position: '112233' });
  game.play(7);
  game.clock.pass(2000);
  expect(evidenceFor(game.runtime.refresh().rows, 'win')).toEqual(evidence);
});

test('a move is drawn once, and what it missed is saved without another drawing', () => {
  const game = runGame(app);
  game.play(1, 2, 1, 2, 1, 3);
  game.clock.pass(2000);
  const { scenes, scene } = game;
  game.play(7);
  game.clock.pass(2000);
  expect(game.scenes).toBe(scenes + 1);
  expect(game.runtime.refresh().rows).not.toEqual(scene.rows);
});
