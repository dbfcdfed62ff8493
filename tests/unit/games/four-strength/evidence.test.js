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
  expect(evidenceFor(game.scene.rows, 'win')).toEqual(evidence);
});
