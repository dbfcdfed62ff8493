// A sample is never edited or made again: whatever a release stored must open whole in every later one.
import { app as battleTans } from '../../../src/games/battle-tans/app';
import { app as fourStrength } from '../../../src/games/four-strength/app';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import samples from '../../fixtures/homework-saves.json';
import { memoryStorage, runGame } from '../../support/runtime';

const APPS = { 'four-strength': fourStrength, 'kick-shot': kickShot, 'battle-tans': battleTans };

describe.each(samples)('$tag with the goal $props.goal', ({ tag, props, records, code, state, progress }) => {
  const seen = (game) => [game.state(), game.eventsOf('fs-progress').at(-1), game.eventsOf('fs-error')];

  test('opens from storage', () => {
    const game = runGame(APPS[tag], { ...props }, { storage: memoryStorage({ ...records }) });
    expect(seen(game)).toMatchObject([state, progress, []]);
  });

  test('opens from a save code', () => {
    const game = runGame(APPS[tag], { ...props });
    game.send({ type: 'load-code', code });
    expect(seen(game)).toMatchObject([state, progress, []]);
  });
});
