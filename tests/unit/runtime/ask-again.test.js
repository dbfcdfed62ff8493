import { app as battleTans } from '../../../src/games/battle-tans/app';
import { app as fourStrength } from '../../../src/games/four-strength/app';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import { app as matchBattle } from '../../../src/games/match-battle/app';
import { runGame } from '../../support/runtime';

const MINUTE = 60_000;
const pick = (game, profile = 'cat') => (game.send({ type: 'profile', profile }), game);
const pageAfter = (game, ms) => (game.clock.pass(ms), game.scene.page);

describe.each([fourStrength, kickShot, matchBattle, battleTans])('$tag', (app) => {
  test('asks again after three idle minutes, and only the same picture finds her page open', () => {
    const game = pick(runGame(app, { profiles: true }));
    game.clock.pass(2 * MINUTE);
    game.send({ type: 'open', page: 'help' });
    expect([pageAfter(game, 2 * MINUTE), pageAfter(game, MINUTE)]).toEqual(['help', 'who']);
    expect([pick(game).scene.page, pageAfter(game, 3 * MINUTE)]).toEqual(['help', 'who']);
    expect(pick(game, 'sun').scene.page).toBe('');
  });

  test('never asks in the lounge, or without profiles', () => {
    const inLounge = pick(runGame(app, { profiles: true }, { resumesLounge: () => true }));
    expect([pageAfter(inLounge, 9 * MINUTE), pageAfter(runGame(app), 9 * MINUTE)]).toEqual(['lounge', '']);
  });
});

test('a device that slept asks as it wakes, and her hint is still there', () => {
  let slept = 0;
  const game = pick(runGame(fourStrength, { profiles: true, activity: 'puzzles' }, { date: () => slept }));
  game.press('hint');
  game.clock.pass(10);
  const { note } = game.scene;
  game.runtime.attend(true, false);
  slept = 5 * MINUTE;
  game.runtime.attend(true, true);
  expect([pageAfter(game, 1), pick(game).scene.note]).toEqual(['who', note]);
});

test('the goal is enjoyed first, and the question comes once: after a pause, or with the next game', () => {
  const [rests, goesOn] = [1, 2].map(() => pick(runGame(fourStrength, { profiles: true, goal: 'finish' })));
  for (const game of [rests, goesOn]) game.play(1, 1, 2, 2, 3, 3, 4);
  expect([pageAfter(rests, 20_000), pageAfter(rests, 10_000)]).toEqual(['', 'who']);
  goesOn.press('new-game');
  expect([goesOn.scene.page, pageAfter(pick(goesOn), MINUTE)]).toEqual(['who', '']);
});
