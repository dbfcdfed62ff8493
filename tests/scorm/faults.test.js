import { encodeSuspendData } from '../../src/embed/scorm/suspend-data';
import { lab } from '../support/browser';
import { axeViolations } from '../support/driver';
import { WIN_ACROSS } from '../support/games';
import { startCourse } from '../support/stand-in-course';
import { eventually } from '../support/wait';

let course;
afterEach(() => course.stop());

const shows = (visit, text) => eventually(async () => (await visit.bar()) === text);
/** How many pieces of unsent work the browser keeps beyond the tab. */
const keptWork = ({ frame }) =>
  frame.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('four-strength-scorm'));
    return resultOf(database.transaction('unsent').objectStore('unsent').count());
  });

/** Runs in a page: moves its calendar on, as a sleep does. */
function skipMinutes(minutes) {
  const { now } = Date;
  Date.now = () => now() + minutes * 60_000;
}

const DONE = { status: 'completed', score: '100' };

test.each(['http-503', 'unreachable', 'offline'])(
  '%s on the winning move: "done!" waits for the LMS',
  async (fault) => {
    course = await startCourse();
    const visit = await course.enter();
    await eventually(() => course.gradebook().status);
    const setLine = (line) => (fault === 'offline' ? visit.page.setOfflineMode(line !== 'up') : (course.line = line));
    await setLine(fault);
    await visit.game.play(WIN_ACROSS);
    expect(await visit.bar()).toMatch(/^Finish 1 game: 1 of 1 \| (Sending|Not sent)/);
    await shows(visit, 'Finish 1 game: 1 of 1 | Not sent yet. Keep this page open.');
    // An LMS's page may show only the top of the frame.
    expect(await visit.frame.$eval('#notice', (notice) => notice.getBoundingClientRect().bottom)).toBeLessThan(100);
    await visit.game.untilText('1 of 1');
    expect([await visit.game.text('goal'), await visit.game.spoken()]).toEqual([
      'Finish 1 game: 1 of 1',
      expect.not.stringContaining('done'),
    ]);
    await setLine('up');
    await shows(visit, 'Finish 1 game: done!');
    await visit.game.untilText('You’re done!');
    expect(course.gradebook()).toMatchObject(DONE);
    expect([await visit.page.evaluate('sessionStorage.length + localStorage.length'), await keptWork(visit)]).toEqual([
      0, 0,
    ]);
  },
);

test('unsent work outlasts a reload, and the next pupil in the tab does not get it', async () => {
  course = await startCourse();
  course.line = 'http-503';
  const { page, game } = await course.enter();
  await game.play(WIN_ACROSS);
  expect(await (await course.enter({ page, learner: 'ben' })).game.moves()).toBe('');
  const again = await course.enter({ page });
  course.line = 'up';
  await shows(again, 'Finish 1 game: done!');
  expect([await again.game.moves(), course.gradebook()]).toMatchObject([WIN_ACROSS, DONE]);
});

test('work from a tab that was closed arrives at her next visit, though Moodle has cleared localStorage', async () => {
  course = await startCourse();
  course.line = 'http-503';
  const first = await course.enter();
  await first.game.play(WIN_ACROSS);
  await first.page.evaluate('localStorage.clear()');
  await first.page.close();
  expect(await (await course.enter({ learner: 'ben' })).game.moves()).toBe('');
  const again = await course.enter();
  course.line = 'up';
  await shows(again, 'Finish 1 game: done!');
  expect([await again.game.moves(), course.gradebook(), course.gradebook('ben').score]).toMatchObject([
    WIN_ACROSS,
    DONE,
    undefined,
  ]);
});

test("expired work is erased by any pupil's visit", async () => {
  course = await startCourse();
  course.line = 'http-503';
  const first = await course.enter();
  await first.game.play('4');
  await first.page.close();
  await course.enter({ learner: 'ben', before: `(${skipMinutes})(31 * 24 * 60)` });
  expect(await (await course.enter()).game.moves()).toBe('');
});

test('after a sleep, a press makes no move, and Carry on brings the work from the other device', async () => {
  course = await startCourse({ query: 'goal-count=2' });
  const tablet = await course.enter({ viewport: { width: 320, height: 568 } });
  await tablet.game.play(WIN_ACROSS);
  await eventually(() => course.gradebook().score === '50');
  await tablet.game.call('newGame');
  const point = await tablet.game.cell(4);
  const laptop = await course.enter({ device: await lab.newDevice() });
  await laptop.game.call('newGame');
  await laptop.game.play(WIN_ACROSS);
  await shows(laptop, 'Finish 2 games: done!');
  const record = { ...course.records.ana };

  await tablet.frame.evaluate(skipMinutes, 60);
  await tablet.page.mouse.click(...point);
  await eventually(async () => (await tablet.bar()).includes('You took a break.'));
  expect([await tablet.frame.$('four-strength'), await axeViolations(tablet.frame, 'main')]).toEqual([null, []]);
  await tablet.page.setOfflineMode(true);
  await tablet.frame.click('#carry-on');
  await eventually(async () => (await tablet.bar()).includes('No internet.'));
  await tablet.page.setOfflineMode(false);
  expect(course.records.ana).toEqual(record);
  await Promise.all([tablet.page.waitForNavigation(), tablet.page.keyboard.press('Enter')]);
  await shows(await course.visitIn(tablet.page), 'Finish 2 games: done!');
  expect(course.gradebook()).toMatchObject(DONE);
});

test('after a reload of the frame alone, Moodle is entered afresh, and later tries follow earlier ones', async () => {
  course = await startCourse({ query: 'activity=puzzles&goal=puzzles&puzzles=win' });
  const { page, frame, game } = await course.enter();
  await game.play('1');
  await Promise.all([page.waitForNavigation(), frame.evaluate('location.reload()')]);
  await (await course.visitIn(page)).game.play('2');
  await eventually(() => course.gradebook().interactions.length === 2);
  expect(course.gradebook().interactions.map(({ response }) => /column \d/.exec(response)[0])).toEqual([
    'column 1',
    'column 2',
  ]);
});

test('an API that appears after the frame is found, and no move is taken before', async () => {
  course = await startCourse({ player: 'open-edx', apiDelay: 1500 });
  const visit = await course.enter();
  await visit.game.play(WIN_ACROSS);
  await shows(visit, 'Finish 1 game: done!');
  expect(course.gradebook()).toMatchObject(DONE);
});

test('a game that is lost is a grade of 0, and one that is canceled is none', async () => {
  course = await startCourse({ tag: 'match-battle', query: 'goal=win&seed=3' });
  const { game, page } = await course.enter();
  await game.play([[0, 1]]);
  await game.call('cancelGame');
  await page.reload();
  const again = await course.visitIn(page);
  await eventually(() => course.records.ana['cmi.suspend_data']);
  expect(course.gradebook().score).toBeUndefined();
  await again.game.run(async (element) => {
    await element.newGame();
    while ((await element.getState()).status === 'playing') await element.play([0, 1]);
  });
  expect((await again.game.state()).status).toBe('lost');
  await eventually(() => course.gradebook().score === '0');
});

test('a preview is not completed, and has no grade', async () => {
  course = await startCourse();
  const { page, game } = await course.enter({ mode: 'browse' });
  await game.play(WIN_ACROSS);
  await game.untilText('Finish 1 game: 1 of 1');
  expect(await page.evaluate(`API.LMSFinish('')`)).toBe('true');
  expect(course.records.ana).toEqual({ 'cmi.core.lesson_status': 'browsed' });
});

test('a second window takes over the game, unsent moves too, and the first says so', async () => {
  course = await startCourse();
  const older = await course.enter();
  await older.game.play('445');
  const newer = await course.enter();
  await shows(older, 'This is open in another window. Play there, or load this page again.');
  expect(await older.frame.$('four-strength')).toBeNull();
  await newer.game.untilMoves(3);
  await newer.game.play('5667');
  await shows(newer, 'Finish 1 game: done!');
});

test('a save that inflates past the limit is refused, the pupil is told, and new work is saved', async () => {
  course = await startCourse();
  course.records.ana = { 'cmi.suspend_data': encodeSuspendData({ match: ' '.repeat(2_000_000) }) };
  const visit = await course.enter();
  await shows(visit, 'Finish 1 game: 0 of 1 | Your old work could not be opened.');
  await visit.game.play(WIN_ACROSS);
  await shows(visit, 'Finish 1 game: done!');
  expect(await (await course.enter()).game.moves()).toBe(WIN_ACROSS);
});

test('a pupil who is done can hand in by keyboard, in a footer that fits 280 px', async () => {
  course = await startCourse({ query: 'lang=de' });
  const visit = await course.enter({ viewport: { width: 280, height: 620 } });
  const { frame, page } = visit;
  expect(await frame.$eval('#hand-in', ({ hidden }) => hidden)).toBe(true);
  await visit.game.play(WIN_ACROSS);
  await frame.waitForSelector('#hand-in', { visible: true });
  expect(await frame.$eval('footer', ({ scrollWidth }) => scrollWidth)).toBe(280);
  expect(await axeViolations(frame, 'footer')).toEqual([]);
  await frame.focus('#hand-in');
  await page.keyboard.press('Enter');
  await shows(visit, 'Beende 1 Spiel: geschafft! | Abgegeben! Du kannst diese Seite schließen.');
  expect([await page.evaluate(`API.LMSCommit('')`), await frame.evaluate('document.activeElement.id')]).toEqual([
    'false',
    'notice',
  ]);
});

/** Runs in the LMS's page: logs each commit, and each moment at which the game's picture is changing. */
function logMotion(tag) {
  const { shadowRoot } = frames[0].document.querySelector(tag);
  window.log = [];
  const look = () =>
    shadowRoot.getAnimations().some(({ playState }) => playState === 'running') && window.log.push('motion');
  // The word "done" is meant to come after the commit.
  const movesGame = ({ target }) => !target.closest('[part=goal]');
  new MutationObserver((changes) => changes.some(movesGame) && window.log.push('motion')).observe(shadowRoot, {
    subtree: true,
    childList: true,
    attributes: true,
  });
  addEventListener('commit', () => (window.log.push('commit'), look()));
}

test.each([
  ['four-strength', '', (game) => game.play(WIN_ACROSS)],
  [
    'kick-shot',
    'mode=warm-up&seed=3',
    async (game) => {
      await game.press('play');
      await game.run(async (element) => {
        for (let state; (state = await element.getState()).turn;) await element.play(state.legalMoves[0]);
      });
    },
  ],
  [
    'match-battle',
    'seed=3',
    (game) =>
      game.run(async (element) => {
        while ((await element.getState()).status === 'playing') await element.play([0, 1]);
      }),
  ],
])('in %s the result waits until the last move has been played out', async (tag, query, finish) => {
  course = await startCourse({ tag, query });
  const visit = await course.enter();
  await eventually(() => course.gradebook().status);
  await visit.page.evaluate(logMotion, tag);
  await finish(visit.game);
  await shows(visit, 'Finish 1 game: done!');
  const log = await visit.page.evaluate('log');
  expect([log[0], log.slice(log.indexOf('commit'))]).toEqual(['motion', ['commit']]);
});
