import { pathToFileURL } from 'node:url';
import { lab, newTab, openGame } from '../../support/browser';
import { axeViolations, Driver } from '../../support/driver';
import { WIN_UP_FOR_TWO } from '../../support/games';
import { htmlPage } from '../../support/server';

const embed = (query = '') => `${lab.server.origin}/embed/four-strength.html?${query}`;

async function inFrame(query, attributes) {
  const page = await newTab();
  const listen = `<script>window.messages = []; onmessage = ({ data }) => { messages.push(data); if (data.height) frame.height = data.height; }</script>`;
  await page.goto(
    lab.server.add(
      htmlPage(`${listen}<iframe id="frame" src="${embed(query)}" width="600" height="300" ${attributes}></iframe>`),
    ),
  );
  await page.waitForFunction('messages.length');
  return new Driver(await (await page.$('iframe')).contentFrame()).ready();
}

test('it works as a file, with no other request', async () => {
  const game = await openGame('', { url: `${pathToFileURL('dist/embed/four-strength.html')}?lang=de` });
  await game.clickColumns(WIN_UP_FOR_TWO);
  expect([await game.text('status'), game.page.requests.length, await axeViolations(game.page)]).toEqual([
    'Spieler 2 gewinnt!',
    1,
    [],
  ]);
});

test('sandboxed, it plays, fits its frame, and asks once for a height', async () => {
  const game = await inFrame('', 'sandbox="allow-scripts"');
  await game.frame.waitForFunction('innerHeight > 300');
  await game.play(WIN_UP_FOR_TWO);
  expect([await game.text('status'), await game.note()]).toEqual([
    'Player 2 wins!',
    expect.stringMatching(/not being saved/),
  ]);
  expect(
    await game.frame.evaluate(
      () => document.body.scrollHeight <= innerHeight && document.body.scrollWidth <= innerWidth,
    ),
  ).toBe(true);
  expect(await game.page.evaluate('messages')).toEqual([{ subject: 'lti.frameResize', height: 680 }]);
});

test.each([
  ['its parent', () => lab.server.origin, ['4']],
  ['another origin', () => 'http://localhost:1', []],
  ['a wildcard', () => '*', []],
])('with parent-origin naming %s', async (_, origin, heard) => {
  const game = await inFrame(`no-storage&parent-origin=${origin()}`, '');
  await game.play('4');
  await game.frame.evaluate(() => parent.postMessage('last', '*'));
  await game.page.waitForFunction(`messages.includes('last')`);
  const messages = await game.page.evaluate('messages');
  expect(messages.filter(({ type }) => type === 'fs-move').map(({ detail }) => detail.moves)).toEqual(heard);
});

test('the query is read as people paste it, and stays text', async () => {
  const game = await openGame('', {
    url: embed(
      'Rules=CLASSIC&amp;lang=es-MX&amp;amp;player-1-name=<b>李</b>&onclick=x&fs-surface=url(/leak)&fs-board=#123456&theme=dark',
    ),
  });
  expect([(await game.state()).rules, await game.text('status')]).toEqual(['classic', '<b>李</b>, te toca']);
  expect(
    await game.run((element) => [
      element.hasAttribute('onclick'),
      element.theme,
      getComputedStyle(element).getPropertyValue('--fs-board'),
    ]),
  ).toEqual([false, 'dark', '#123456']);
  expect([game.page.logs, game.page.requests.length]).toEqual([[expect.stringContaining('fs-surface')], 1]);
});

test('it offers full screen', async () => {
  const { page } = await openGame('', { url: embed() });
  await page.click('footer button');
  await page.waitForFunction(`document.querySelector('footer button').innerText === 'Leave full screen'`);
  expect(await page.evaluate('!!document.fullscreenElement')).toBe(true);
});

test("it offers full screen under old Safari's names", async () => {
  const before = () => {
    const { requestFullscreen } = Element.prototype;
    const { exitFullscreen } = Document.prototype;
    const { get } = Object.getOwnPropertyDescriptor(Document.prototype, 'fullscreenElement');
    delete Element.prototype.requestFullscreen;
    for (const name of ['exitFullscreen', 'fullscreenElement', 'fullscreenEnabled']) delete Document.prototype[name];
    Element.prototype.webkitRequestFullscreen = requestFullscreen;
    Document.prototype.webkitExitFullscreen = exitFullscreen;
    Object.defineProperty(document, 'webkitFullscreenElement', { get });
    const rename = (event) => {
      event.stopPropagation();
      document.dispatchEvent(new Event('webkitfullscreenchange'));
    };
    addEventListener('fullscreenchange', rename, true);
  };
  const { page } = await openGame('', { url: embed(), before });
  const labels = [];
  for (const isFull of [true, false]) {
    await page.click('#full-screen');
    await page.waitForSelector(isFull ? 'body.full' : 'body:not(.full)');
    labels.push(await page.$eval('#full-screen', ({ innerText }) => innerText));
  }
  expect(labels).toEqual(['Leave full screen', 'Full screen']);
});

test.each([
  [650, 666, [650, 622]],
  [740, 340, [696, 340]],
  [500, 300, [500, 300]],
])('at %i×%i the game gets %j, and only a screen reader a second count', async (width, height, size) => {
  const game = await openGame('', { url: embed('goal=win&goal-count=2'), viewport: { width, height } });
  await game.page.waitForFunction(() => document.querySelector('#progress').textContent === 'Win 2 games: 0 of 2');
  expect([
    await game.run((element) => [element.offsetWidth, element.offsetHeight]),
    await game.text('goal'),
    await game.page.$eval('#progress', ({ offsetWidth }) => offsetWidth),
    await axeViolations(game.page, 'footer'),
  ]).toEqual([size, 'Win 2 games: 0 of 2', 1, []]);
});

test('a div is mounted, also when added later, and passes on only known options', async () => {
  const body =
    '<script src="/four-strength.js"></script><div data-four-strength data-rules="classic" data-onclick="x">Loading</div>';
  const game = await openGame('', { body });
  expect(await game.page.$eval('div', ({ innerHTML }) => innerHTML)).toBe(
    '<four-strength rules="classic"></four-strength>',
  );
  await game.page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<p id="late"><span data-four-strength data-storage-key="b"></span></p>',
    ),
  );
  const late = await new Driver(game.page, '#late four-strength').ready();
  await late.play('4');
  await game.page.$eval('span', ({ dataset }) => (dataset.learner = 'Ana'));
  expect([await late.moves(), await game.moves()]).toEqual(['', '']);
});
