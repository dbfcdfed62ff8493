import { lab, newTab, openGame } from '../support/browser';
import { engine } from '../support/engine';
import { WIN_ACROSS } from '../support/games';
import { startServer } from '../support/server';
import { solveShown } from '../support/tans-driver';
import { eventually } from '../support/wait';

const NAMES = 'player-1-name="Ana" player-2-name="Ben"';
const progress = async (game) => {
  await game.page.waitForFunction('events.length');
  return (await game.events('fs-progress')).at(-1);
};
const rowsOf = (game) =>
  game.page.evaluate(() => JSON.parse(localStorage['four-strength:["default",""]:progress'] ?? '{}').rows);

test('a homework deals its skills, shows no second count, prices the hint, and reports each answer', async () => {
  const game = await openGame(
    'activity="puzzles" goal="puzzles" goal-count="2" puzzles="block;win" scoring="stars" first-puzzle="3"',
  );
  const [win, block] = ['win', 'block'].map((skill) => engine.puzzles().find(({ id }) => id.endsWith(`${skill}-3`)));
  expect([await game.moves(), await game.text('status')]).toEqual([win.moves, 'Win now']);
  expect(await game.text('hint-button')).toContain('Costs a star');
  await game.press('hint');
  await game.reload();
  expect(await game.text('hint-button')).toBe('Hint');
  await game.play([win.answers[0]]);
  await game.press('next');
  await game.play([block.answers[0]]);
  expect(await progress(game)).toMatchObject({ done: 2, total: 2, score: 75 });
  expect(await game.events('fs-answer')).toMatchObject([
    { puzzle: win.id, place: 1, column: win.answers[0], answers: win.answers, right: true, firstTry: false },
    { puzzle: block.id, skill: 'block', place: 2, right: true, firstTry: true },
  ]);
});

test('beating oneself is no win against the computer, and the child is told', async () => {
  const game = await openGame('opponent="computer" goal="win"');
  await game.press('settings');
  await game.choose('opponent', 'human');
  await game.press('close');
  expect(await game.note()).toBe('This game does not count for your task. In Settings, choose: Hop.');
  await game.play(WIN_ACROSS);
  expect([(await progress(game)).done, (await game.scores()).player1]).toEqual([0, 1]);
});

test("a child keeps her name when the computer starts, and its win is not her friend's or hers", async () => {
  const game = await openGame(`${NAMES} opponent="computer" level="4" position="112233"`);
  await game.press('settings');
  await game.choose('computer-plays', '1');
  await game.press('close');
  await game.untilText('Bruno wins!');
  await game.press('scores');
  expect((await game.texts('li')).slice(0, 2)).toEqual(['Games won by Player 1: 1', 'Games won by Ben: 0']);
  await game.press('close');
  await game.set('position', null);
  await game.press('new-game');
  await game.untilText('Ana, your turn');
});

test('a hint stays counted through a reload, and Undo does not count a position again', async () => {
  const game = await openGame('position="17273" opponent="computer" computer-plays="1"');
  await game.press('hint');
  await game.reload();
  for (let again = 0; again < 2; again++) {
    await game.play('4');
    await game.untilMoves(7);
    await game.press('undo');
  }
  // Leaving the page counts any move that is still waiting.
  await game.reload();
  expect((await rowsOf(game)).block).toEqual([0, 0, 1, 1]);
});

test.each([
  ['four-strength', 4],
  ['kick-shot', 'roll'],
])('in <%s> the computer waits behind "Cancel this game?"', async (tag, move) => {
  // The second game begins to think later, so once it has replied the first would have too.
  const markup = `<${tag} opponent="computer" no-storage style="--fs-motion:0s"></${tag}>`;
  const game = await openGame('', { tag, body: `<script src="/${tag}.js"></script>${markup}${markup}` });
  const turnOf = (nth) => game.page.$$eval(tag, async (games, nth) => (await games[nth].getState()).turn, nth);
  await game.run(async (element, move) => {
    // No timer runs until the question is open, so a slow frame cannot let the reply in first.
    const { setTimeout } = window;
    const { promise: asked, resolve } = Promise.withResolvers();
    window.setTimeout = (then, ms) => setTimeout(() => asked.then(then), ms);
    await element.play(move);
    const cancel = () => element.shadowRoot.querySelector('[part~=cancel-button]');
    while (!cancel()) await new Promise(requestAnimationFrame);
    window.setTimeout = setTimeout;
    cancel().click();
    resolve();
    await element.nextElementSibling.play(move);
  }, move);
  await eventually(async () => (await turnOf(1)) === 1);
  expect(await turnOf(0)).toBe(2);
  await game.press('close');
  await eventually(async () => (await turnOf(0)) === 1);
});

test('a look at the lines of a tangram sets no time, and earns half the mark', async () => {
  const game = await openGame('puzzle="cat" goal="puzzles" scoring="stars"', { tag: 'battle-tans' });
  expect(await game.text('hint-button')).toContain('Costs half the mark');
  await game.press('settings');
  await game.choose('guide', 'lines');
  await game.choose('guide', 'none');
  await game.reload();
  await solveShown(game);
  expect([(await game.scores()).best, (await progress(game)).score]).toEqual([{}, 50]);
  await game.press('new-game');
  await solveShown(game);
  expect([Object.keys((await game.scores()).best), (await progress(game)).score]).toEqual([['cat'], 100]);
});

test("the teacher's page says what is dealt, gives stars, and keeps the activity when her positions change", async () => {
  const site = await startServer('site');
  const page = await newTab({ device: await lab.newDevice(), viewport: { width: 1200, height: 1800 } });
  await page.goto(`${site.origin}/teacher.html`);
  await page.select('[name=activity]', 'puzzles');
  for (const value of ['win', 'block', 'fork', 'classroom']) await page.click(`input[value=${value}]`);
  await page.type('[name=goal-count]', '6');
  const query = async () => Object.fromEntries(new URL(await page.$eval('#output', ({ value }) => value)).searchParams);
  const before = await query();
  expect([before.scoring, await page.$eval('#summary', ({ innerText }) => innerText)]).toEqual([
    'stars',
    'Each pupil gets 2 × Win now, 2 × Block, 2 × Set a trap. For new puzzles next time, start at puzzle 3.',
  ]);
  await page.click('#fields .fields summary');
  await page.type('#positions', '4455');
  expect(await query()).toEqual({ ...before, puzzles: 'win;block;fork;4455' });
  await site.close();
});
