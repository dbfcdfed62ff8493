import fc from 'fast-check';
import { app } from '../../../src/games/four-strength/app';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import { fitOf } from '../../../src/ui/box';
import { forAll } from '../../support/property';
import { runGame } from '../../support/runtime';

function speakingGame(props) {
  const game = runGame(app, props);
  game.runtime.setCanSpeak(true);
  return game;
}

test('Read aloud speaks each new note once, in place of the announcement that holds it', () => {
  const game = speakingGame({ readAloud: true, position: '17273' });
  game.press('hint');
  game.clock.pass(1);
  game.state();
  expect(game.spoken).toEqual([
    'Four across or up',
    expect.stringContaining('Let me think'),
    'Player 2, your turn. Can Player 1 win next turn?',
  ]);
  expect(game.scene.aloud.text).toBe(game.scene.speech.text);
});

test('nothing is read aloud unasked, and a child can switch off what the host switched on', () => {
  const [quiet, loud] = [speakingGame({ position: '17273' }), speakingGame({ position: '17273', readAloud: true })];
  loud.send({ type: 'choose', setting: loud.scene.readAloud.setting, value: 'off' });
  for (const game of [quiet, loud]) game.press('hint');
  expect([quiet.spoken, loud.spoken.length]).toEqual([[], 1]);
});

test('a goal is not shown as done while the move that ends it is still being played out', () => {
  const game = runGame(kickShot, { goal: 'finish', halfTurns: 1, seed: 1 });
  while (game.state().turn) game.play('roll');
  expect([game.scene.goal.done, game.scene.cheers, game.eventsOf('fs-progress').at(-1).done]).toEqual([0, 0, 1]);
  game.clock.pass(10_000);
  expect([game.scene.goal.done, game.scene.cheers > 0]).toEqual([1, true]);
});

test('a win gets confetti when it happens, and not again after a reload', () => {
  const game = runGame(app, { goal: 'win' });
  game.play(1, 1, 2, 2, 3, 3, 4);
  const storage = { ...game.storage };
  expect([game.scene.cheers, runGame(app, { goal: 'win' }, { storage }).scene.cheers]).toEqual([1, 0]);
});

test('other rules show other stars, and say where the first ones are', () => {
  const game = runGame(app, { activity: 'puzzles' });
  game.play(game.runtime.refresh().ui.activity.attempt.answers[0]);
  expect(game.scene.otherStars()).toBeUndefined();
  game.set({ rules: 'classic' });
  expect(game.scene.otherStars()).toBe(
    'Other rules have other puzzles. Your stars with “Four across or up” are kept: 2.',
  );
});

test('a box that is playable stays so when it grows, and its text is 14 px or more', () => {
  const side = fc.integer({ min: 1, max: 1200 });
  forAll(500, side, side, fc.nat(400), fc.nat(400), (width, height, wider, taller) => {
    const [fit, larger] = [fitOf(width, height), fitOf(width + wider, height + taller)];
    expect([fit.fontSize >= 14, fit.shape === 'tiny' || larger.shape !== 'tiny']).toEqual([true, true]);
  });
});
