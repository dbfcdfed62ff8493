import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChrome } from '../../../scripts/browser.cjs';
import format1 from '../../fixtures/four-strength-records.json';
import { lab, openGame } from '../../support/browser';
import { Driver } from '../../support/driver';
import { NO_SCORES, WIN_ACROSS } from '../../support/games';
import { gameMarkup, htmlPage } from '../../support/server';
import { eventually } from '../../support/wait';

const KEY = 'four-strength:["default",""]';
const ONE_WIN = { ...NO_SCORES, player1: 1 };
const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));
const errors = async (game) => (await game.events('fs-error')).map(({ code }) => code);

async function openWith(items) {
  const game = await openGame();
  await game.page.evaluate((items) => Object.assign(localStorage, items), items);
  await game.reload();
  await game.page.waitForFunction('events.length');
  return game;
}

test('a reload resumes, and a finished game counts once however often it is reloaded', async () => {
  const game = await openGame();
  await game.play('112233');
  await game.reload();
  expect(await game.count('coin')).toBe(6);
  await game.play('4');
  await game.reload();
  await game.reload();
  expect([await game.count('winning'), await game.scores()]).toEqual([4, ONE_WIN]);
});

test('a killed browser resumes', async () => {
  const userDataDir = mkdtempSync(join(tmpdir(), 'profile-'));
  const url = lab.server.add(htmlPage(gameMarkup()));
  const visit = async (browser) => {
    const page = await browser.newPage();
    await page.goto(url);
    return new Driver(page).ready();
  };
  const first = await launchChrome({ userDataDir });
  try {
    await (await visit(first)).play('4453');
    // The game stores at once; when that reaches the disk is up to the browser.
    const folder = join(userDataDir, 'Default/Local Storage/leveldb');
    await eventually(() =>
      readdirSync(folder).some(
        (file) => file.endsWith('.log') && readFileSync(join(folder, file), 'latin1').includes('[4,4,5,3]'),
      ),
    );
  } finally {
    first.process().kill('SIGKILL');
    await eventually(() => first.process().signalCode);
  }
  const second = await launchChrome({ userDataDir });
  try {
    expect(await (await visit(second)).moves()).toBe('4453');
  } finally {
    await second.close();
    rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('format 1 opens whole', async () => {
  const game = await openWith(format1);
  expect(await game.state()).toMatchObject({ moves: '4453', rules: 'classic' });
  expect(await game.scores()).toEqual({ player1: 3, player2: 1, ties: 0, canceled: 2 });
  await game.call('newGame');
  expect((await game.state()).rules).toBe('classic');
});

test('a win whose score was never written is counted at the next load', async () => {
  const game = await openWith({
    [`${KEY}:match`]: '{"format":1,"id":"a","setup":{"rules":"straight"},"moves":[1,1,2,2,3,3,4]}',
  });
  await game.reload();
  expect(await game.scores()).toEqual(ONE_WIN);
});

test('two tabs stay in step, and count the game once', async () => {
  const tabs = [await openGame(), await openGame()];
  for (const [ply, column] of [...WIN_ACROSS].entries()) {
    await tabs[ply % 2].play(column);
    await tabs[1 - (ply % 2)].until(
      (game, coins) => game.shadowRoot.querySelectorAll('[part~=coin]').length === coins,
      ply + 1,
    );
  }
  await tabs[1].call('newGame');
  await tabs[0].untilMoves(0);
  expect([await tabs[0].scores(), await tabs[1].scores()]).toEqual([ONE_WIN, ONE_WIN]);
});

test('a question about a game that another tab has replaced goes away', async () => {
  const [asking, other] = [await openGame(), await openGame()];
  await asking.play('4');
  await asking.press('cancel');
  await other.call('newGame');
  await other.play('1');
  await asking.until((game) => !game.shadowRoot.querySelector('[part=dialog]'));
  expect((await asking.scores()).canceled).toBe(1);
});

test('twins share a game and log one hint; another key or no-storage is a game apart', async () => {
  const others = ['id="b"', 'id="c"', 'id="d" storage-key="other"', 'id="e" no-storage'];
  const game = await openGame('', {
    body: gameMarkup() + others.map((attributes) => `<four-strength ${attributes}></four-strength>`).join(''),
  });
  await game.play(WIN_ACROSS);
  const coins = await Promise.all([...'bcde'].map((id) => new Driver(game.page, `#${id}`).count('coin')));
  expect([coins, await new Driver(game.page, '#b').scores()]).toEqual([[7, 7, 0, 0], ONE_WIN]);
  expect(await game.events('fs-game-end')).toHaveLength(1);
  expect(game.page.logs).toEqual([expect.stringContaining('give each its own storage-key')]);
});

test('storage that throws: play goes on, with a note and one fs-error', async () => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const game = await openGame('', { before });
  await game.page.waitForFunction('events.length');
  await game.play(WIN_ACROSS);
  expect([await game.scores(), await errors(game)]).toEqual([ONE_WIN, ['storage-unavailable']]);
  expect(await game.note()).toMatch(/not being saved/);
});

test('full storage: play goes on, and saving resumes when there is room', async () => {
  const game = await openGame();
  await game.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.play(WIN_ACROSS);
  expect([await game.note(), await errors(game)]).toEqual([expect.stringMatching(/not being saved/), ['storage-full']]);
  await game.page.evaluate(() => localStorage.clear());
  await game.call('newGame');
  expect(await game.note()).toBe('');
  await game.reload();
  expect(await game.scores()).toEqual(ONE_WIN);
});

test('storage cleared in mid-game: the next move saves everything again', async () => {
  const [game, other] = [await openGame(), await openGame()];
  await game.play(WIN_ACROSS);
  await game.call('newGame');
  await game.play('44');
  await other.untilMoves(2);
  await other.page.evaluate(() => localStorage.clear());
  await game.page.waitForFunction('!localStorage.length');
  await game.play('5');
  await game.reload();
  expect([await game.moves(), await game.scores()]).toEqual(['445', ONE_WIN]);
});

test('a rubbish match is set aside, and the scores survive', async () => {
  const game = await openWith({ ...format1, [`${KEY}:match`]: '{"format":1,"moves":[9' });
  expect([await game.moves(), (await game.scores()).player1, await errors(game)]).toEqual(['', 3, ['save-unreadable']]);
  await game.play('4');
  expect((await stored(game))[`${KEY}:match:unreadable`]).toBe('{"format":1,"moves":[9');
});

test('a newer format is never overwritten', async () => {
  const newer = { [`${KEY}:match`]: '{"format":2,"a":1}', [`${KEY}:scores`]: '{"format":2,"b":1}' };
  const game = await openWith(newer);
  await game.play(WIN_ACROSS);
  expect([await game.scores(), await errors(game), await stored(game)]).toEqual([
    ONE_WIN,
    ['save-newer'],
    expect.objectContaining(newer),
  ]);
  expect(await game.note()).toMatch(/not being saved/);
});
