import { app } from '../../../src/games/four-strength/app';
import samples from '../../fixtures/format-1.json';
import { runGame } from '../../support/runtime';

function solveOne(game) {
  game.send({ type: 'open-puzzles', among: game.scene.puzzles() });
  if (game.scene.stage) game.press('skip');
  game.play(game.runtime.refresh().ui.activity.attempt.answers[0]);
  return game;
}

function codeOf(game) {
  game.send({ type: 'open', page: 'code' });
  return game.scene.codes.code;
}

function open(game, code) {
  game.send({ type: 'check-code', text: code });
  game.send({ type: 'load-code', code });
}

const settingsOf = ({ scene }) => ['rules', 'opponent', 'level'].map((name) => scene.settings()[name]?.value);

test('a code says what it replaces, brings its settings, confirms during a puzzle, and can be undone once', () => {
  const code = codeOf(solveOne(solveOne(runGame(app, { rules: 'classic', opponent: 'computer', level: 5 }))));
  const game = solveOne(runGame(app));
  const { rows } = game.scene;
  game.send({ type: 'check-code', text: code });
  expect([game.scene.page, game.scene.codes]).toMatchObject([
    'load',
    { here: 'Games played: 0 · 2 stars', offered: 'Games played: 0 · 4 stars' },
  ]);

  game.send({ type: 'load-code', code });
  expect([game.scene.page, game.scene.codes.here, settingsOf(game)]).toEqual([
    'loaded',
    'Games played: 0 · 4 stars',
    ['classic', 'computer', '5'],
  ]);

  game.send({ type: 'load-code', code: game.scene.replacedCode });
  expect([game.scene.rows, settingsOf(game), game.scene.replacedCode]).toEqual([
    rows,
    ['straight', 'human', undefined],
    undefined,
  ]);
});

test('a format 1 code takes its settings from the game that it holds', () => {
  const game = runGame(app, { rules: 'classic', opponent: 'computer' });
  open(game, samples[0].code);
  expect(settingsOf(game)).toEqual(['straight', 'human', undefined]);
});

test('a code cannot change the rules of a graded homework', () => {
  const game = runGame(app, { activity: 'puzzles', goal: 'puzzles' });
  open(game, codeOf(runGame(app, { rules: 'classic' })));
  expect(game.state().rules).toBe('straight');
});

test('a code from a link waits until the child has chosen her picture', () => {
  const game = runGame(app, { profiles: true });
  game.send({ type: 'check-code', text: samples[0].code });
  expect(game.scene.page).toBe('who');
  game.send({ type: 'profile', profile: 'moon' });
  expect([game.scene.page, game.scene.codes.offered]).toEqual(['load', 'Games played: 1 · 2 stars']);
});
