import { lab, newTab, openGame } from '../../support/browser';
import { axeViolations } from '../../support/driver';
import { WIN_ACROSS } from '../../support/games';
import { gameMarkup, htmlPage } from '../../support/server';

const TAG = 'four-strength-board';
const part = (name) => `${TAG} >>> [part~=${name}]`;
const voice = (page) => page.$eval(`${TAG} >>> [aria-live]`, (element) => element.textContent);
const count = async (page, name) => (await page.$$(part(name))).length;
const heard = (page) => page.evaluate(() => window.heard);

const LISTEN = `<script>window.heard = [];
  for (const type of ['fs-move', 'fs-error']) addEventListener(type, ({ detail }) => heard.push(detail));</script>`;

async function openBoard(attributes, { after = '' } = {}) {
  const page = await newTab();
  await page.goto(lab.server.add(htmlPage(`<main>${gameMarkup(attributes, TAG)}</main>${LISTEN}${after}`)));
  await page.waitForSelector(part('cell'), { visible: true });
  return page;
}

async function untilCoins(page, coins) {
  await page.waitForFunction(
    (tag, coins) => document.querySelector(tag).shadowRoot.querySelectorAll('[part~=coin]').length === coins,
    {},
    TAG,
    coins,
  );
}

test('a diagram of 100 px shows a won game and its marks, describes them, and stores nothing', async () => {
  const page = await openBoard(`position="${WIN_ACROSS}" marks="5-1 4-2" style="width:100px"`);
  expect([await count(page, 'coin'), await count(page, 'winning'), await count(page, 'mark')]).toEqual([7, 4, 2]);
  const { width, height } = await (await page.$(TAG)).boundingBox();
  expect([width, Math.round(height)]).toEqual([100, 103]);
  const label = await page.$eval(part('board'), (board) => board.ariaLabel);
  expect(label).toContain('Column 5, row 1: empty, mark 1');
  expect(label).toContain('Column 4, row 1: Player 1, star coin, in the winning line');
  await page.click(`${TAG} >>> [data-cell="41"]`);
  expect([await heard(page), await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
  expect(await axeViolations(page, TAG)).toEqual([]);
});

test('a replay steps by button and by key, and stops at each end', async () => {
  const page = await openBoard(`position="${WIN_ACROSS}" ply="1" replay`);
  await page.click(part('next-button'));
  await untilCoins(page, 2);
  expect(await voice(page)).toBe('Move 2 of 7. Player 2 played column 1, row 2.');
  for (const [keys, coins] of [
    [['ArrowLeft', 'ArrowLeft', 'ArrowLeft'], 0],
    [['ArrowRight'], 1],
    [['End', 'ArrowRight'], 7],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await untilCoins(page, coins);
  }
  expect(await voice(page)).toMatch(/Player 1 wins!$/);
  expect(await axeViolations(page, TAG)).toEqual([]);
});

test('an exercise drops only the coins that its host allows, takes a reply, and starts again', async () => {
  const after = `<script>const board = document.querySelector('${TAG}');
    board.addEventListener('fs-move', (event) => {
      if (event.detail.column === 7) event.preventDefault();
      if (event.detail.column === 2) board.position = event.detail.moves + '3';
    });</script>`;
  const page = await openBoard('position="44" interactive', { after });
  await page.click(`${TAG} >>> [data-cell="13"]`);
  await page.keyboard.press('1');
  await untilCoins(page, 3);
  await page.keyboard.press('2');
  await untilCoins(page, 5);
  expect(await heard(page)).toMatchObject([
    { column: 7, moves: '447' },
    { column: 1, row: 1, player: 1, moves: '441' },
    { column: 2, player: 2, moves: '4412' },
  ]);
  expect(await axeViolations(page, TAG)).toEqual([]);
  await page.$eval(TAG, (board) => board.setAttribute('position', '44'));
  await untilCoins(page, 2);
});

test('a bad position and bad marks each fire fs-error with the cause', async () => {
  const page = await openBoard('position="4484" marks="3-9" interactive');
  await page.waitForFunction(() => window.heard.length === 2);
  expect(await heard(page)).toMatchObject([
    { game: TAG, code: 'invalid-position', message: expect.stringContaining('Move 3 ("8")') },
    { code: 'invalid-marks', message: expect.stringContaining('"3-9"') },
  ]);
  expect(await page.$eval(part('board'), (board) => board.role)).toBe('img');
});

test('the board speaks a language whose file comes later', async () => {
  const page = await openBoard('position="4" lang="de" replay');
  await page.addScriptTag({ url: `/locales/${TAG}.de.js` });
  await page.waitForSelector(`${TAG} >>> [aria-label=Weiter]`, { visible: true });
  expect(await page.$eval(part('board'), (board) => board.ariaLabel)).toMatch(/^Spielbrett\. Spalte 4, Reihe 1/);
});

test.each([
  ['before', (board, game) => board + game],
  ['after', (board, game) => game + board],
])('the board works beside the game when its script comes %s', async (_, order) => {
  const game = await openGame('', { body: order(gameMarkup('interactive', TAG), gameMarkup()) });
  await game.click('[data-cell="38"]');
  await game.page.waitForSelector(game.part('coin'), { visible: true });
  await game.page.click(`${TAG} >>> [data-cell="35"]`);
  await untilCoins(game.page, 1);
  expect([await game.moves(), await game.page.$eval(TAG, (board) => board.position)]).toEqual(['4', '1']);
});

test.each([
  ['into the cell below', [0, 6], '4'],
  ['into the next column', [6, 0], '4'],
  ['far down its column', [0, 150], '4'],
  ['far into another column', [150, 0], ''],
])('a double click in column 4 that slips %s drops one coin at most', async (_, [right, down], moves) => {
  const game = await openGame();
  const box = await (await game.page.$(game.inside('[data-cell="10"]'))).boundingBox();
  const [x, y] = [box.x + box.width - 3, box.y + box.height - 3];
  for (const clickCount of [1, 2]) {
    await game.page.mouse.move(x, y);
    await game.page.mouse.down({ clickCount });
    await game.page.mouse.move(x + right, y + down);
    await game.page.mouse.up({ clickCount });
  }
  expect(await game.moves()).toBe(moves);
});

test('a move touches only its own cell and that of the move before', async () => {
  const game = await openGame();
  await game.play('12');
  await game.still();
  await game.run(({ shadowRoot }) => {
    window.touched = new Set();
    const note = (records) =>
      records.forEach(({ target }) => window.touched.add(target.closest('[data-cell]')?.dataset.cell));
    new MutationObserver(note).observe(shadowRoot.querySelector('[part=board]'), {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  await game.play('3');
  expect(await game.page.evaluate(() => [...window.touched].sort())).toEqual(['36', '37']);
});
