import { lab, openGame } from '../../support/browser';
import { NO_SCORES, WIN_ACROSS } from '../../support/games';

test('learners are kept apart, and may change while the page is open', async () => {
  const game = await openGame('learner="Ana"');
  await game.play('44');
  await game.press('cancel');
  await game.set('learner', 'Ben');
  expect([await game.moves(), await game.count('coin'), await game.count('dialog')]).toEqual(['', 0, 0]);
  await game.play(WIN_ACROSS);
  await game.set('learner', ' Ana ');
  expect([await game.moves(), await game.scores()]).toEqual(['44', NO_SCORES]);
});

test('profiles ask who is playing, with pictures, and keep a game for each', async () => {
  const game = await openGame('profiles', { viewport: { width: 296, height: 600 } });
  expect([await game.texts('h2'), await game.violations(), await game.layoutFaults()]).toEqual([
    ['Who is playing?'],
    [],
    [],
  ]);
  expect((await game.refusal('play', 4)).code).toBe('no-learner');
  const pick = (nth) => game.click(`[part~=profile-button]:nth-child(${nth})`);
  await pick(1);
  await game.keys('4');
  expect([await game.text('learner-button'), await game.layoutFaults()]).toEqual(['Not you?', []]);
  await game.press('learner');
  expect(await game.focused()).toBe('dialog');
  await pick(2);
  expect(await game.moves()).toBe('');
  await game.reload();
  await pick(1);
  expect(await game.moves()).toBe('4');
});

test('fs-progress follows the goal, and resetting the scores does not undo it', async () => {
  const game = await openGame('goal="Finish" goal-count="3"');
  await game.page.waitForFunction('events.length');
  await game.play(WIN_ACROSS);
  await game.call('resetScores');
  await game.call('newGame');
  await game.play('4');
  await game.call('cancelGame');
  expect((await game.events('fs-progress')).map(({ done, total, score }) => [done, total, score])).toEqual([
    [0, 3, 0],
    [1, 3, 33],
  ]);
});

describe('a save code', () => {
  async function playedDevice() {
    const game = await openGame('rules="classic"');
    await game.play(WIN_ACROSS);
    await game.call('newGame');
    await game.play('4453');
    return game;
  }

  test('carries the game and scores to another device, through Settings, after asking', async () => {
    const home = await playedDevice();
    await home.press('settings');
    await home.press('code');
    const code = await home.all('textarea', ([field]) => field.value);
    expect(await home.violations()).toEqual([]);

    const school = await openGame('', { device: await lab.newDevice() });
    await school.play('1');
    await school.press('settings');
    await school.press('code');
    await school.page.type(school.inside('textarea:not([readonly])'), code.slice(0, 30).toLowerCase());
    await school.press('load');
    expect(await school.spoken()).toBe('Part of the code is missing.');
    await school.page.type(school.inside('textarea:not([readonly])'), code.slice(30));
    await school.press('load');
    expect(await school.moves()).toBe('1');
    await school.press('confirm');
    await school.reload();
    expect([await school.state(), await school.scores()]).toEqual([await home.state(), await home.scores()]);
  });

  test('replaces everything, fires no move or end, and a bad one changes nothing', async () => {
    const empty = await (await openGame('no-storage')).call('exportSave');
    const game = await playedDevice();
    const code = await game.call('exportSave');
    expect(await game.refusal('importSave', code.slice(0, -9))).toMatchObject({ isError: true, code: 'code-cut' });
    expect(await game.moves()).toBe('4453');
    await game.call('importSave', empty);
    await game.reload();
    expect([await game.moves(), await game.scores()]).toEqual(['', NO_SCORES]);
    await game.call('importSave', code);
    expect([await game.count('coin'), await game.events('fs-move'), await game.events('fs-error')]).toEqual([
      4,
      [],
      [],
    ]);
  });
});
