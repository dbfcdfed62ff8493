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

test('a winning move is drawn once, and the chance that it took is saved without another drawing', () => {
  const game = runGame(app, { opponent: 'computer', position: '112233' });
  const { scenes } = game;
  game.play(4);
  game.clock.pass(2000);
  expect([game.scenes, evidenceFor(game.runtime.refresh().rows, 'win')]).toEqual([scenes + 1, [1, 1, 0, 0]]);
});
