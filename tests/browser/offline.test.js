import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { lab, newTab, openGame } from '../support/browser.js';
import { startLounge } from '../support/lounge.js';
import { htmlPage, startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';

const BASE = '/year%204/games/';
const GAME = 'embed/four-strength.html';
let server, site;

beforeEach(async () => {
  server = await startServer('site', BASE);
  site = server.origin + BASE;
});
afterEach(() => server.close());

const copies = (page) =>
  page.evaluate(async () => (await (await caches.open('four-strength-site')).keys()).map(({ url }) => url));
const untilKept = (page, urls) =>
  eventually(async () => {
    const kept = await copies(page);
    return urls.every((url) => kept.includes(url));
  });

const hostPage = (body) => server.add(htmlPage(body), { path: `${BASE}host.html` });

function countAsks() {
  window.asked = [];
  for (const [owner, name] of [
    [navigator.serviceWorker, 'register'],
    [navigator.storage, 'persist'],
  ]) {
    const real = owner?.[name].bind(owner);
    if (real) owner[name] = (...args) => (window.asked.push(name), real(...args));
  }
}

async function visit(query = '') {
  const game = await openGame('', { url: site + GAME + query, before: countAsks });
  await untilKept(game.page, [site + GAME, `${site}offline.js`]);
  return game;
}

test('after one visit a game opens with the server stopped, with any options, and nothing else was fetched', async () => {
  const game = await visit('?lang=de&rules=classic');
  await game.clickColumns([4, 3]);
  expect((await copies(game.page)).filter((url) => !url.endsWith('home-screen.png')).sort()).toEqual([
    site + GAME,
    `${site}offline.js`,
  ]);
  expect(await game.page.evaluate('asked')).toEqual(['register', 'persist']);
  const state = await game.state();
  await server.close();
  await game.reload();
  expect([await game.state(), await game.page.evaluate('document.documentElement.lang')]).toEqual([state, 'de']);
  const other = await openGame('', { url: `${site}${GAME}?lang=fr&storage-key=other` });
  expect([await other.moves(), await other.page.evaluate('document.documentElement.lang')]).toEqual(['', 'fr']);
});

test.each(['', 'unit.html', 'report.html', 'whiteboard.html'])('the page /%s opens offline', async (path) => {
  const page = await newTab();
  await page.goto(site + path);
  const files = await page.$$eval('script[src], [rel=stylesheet]', (all) => all.map(({ src, href }) => src ?? href));
  await untilKept(page, [site + (path || 'index.html'), ...files]);
  expect((await copies(page)).filter((url) => url.includes('/embed/'))).toEqual([]);
  await server.close();
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  expect([(await page.reload()).fromServiceWorker(), failed.filter((url) => files.includes(url))]).toEqual([true, []]);
});

test.each([
  ['is silent', () => {}],
  ['answers 502', (_, response) => response.writeHead(502).end()],
])('a game opens when the server %s', async (_, answer) => {
  const game = await visit();
  await game.clickColumns([4]);
  await server.close();
  const broken = createServer(answer).listen(new URL(site).port, '127.0.0.1');
  await once(broken, 'listening');
  try {
    await game.reload();
    expect(await game.moves()).toBe('4');
  } finally {
    broken.close().closeAllConnections();
  }
});

test('a new version leaves an open game alone, and comes with the next load', async () => {
  const game = await visit();
  await game.reload();
  await game.clickColumns([4]);
  const version = () => game.page.evaluate('window.version');
  const publish = (path, more) => server.add(readFileSync(`site/${path}`, 'utf8') + more, { path: BASE + path });
  publish(GAME, '<script>version = 2</script>');
  publish('offline-worker.js', '// 2');
  await game.page.evaluate(async () => {
    window.version = 1;
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await game.clickColumns([3]);
  expect(await version()).toBe(1);
  await game.reload();
  expect([await version(), (await game.state()).moves.length]).toEqual([2, 2]);
  await eventually(() =>
    game.page.evaluate(async () => (await (await caches.match(location.href)).text()).includes('version = 2')),
  );
});

test('a home screen gets the title and the options, and no fragment', async () => {
  const { page } = await visit('?title=Week+3&lang=de#private');
  const { manifest, errors } = await (await page.createCDPSession()).send('Page.getAppManifest');
  expect([errors, manifest]).toMatchObject([
    [],
    { name: 'Week 3', startUrl: `${site}${GAME}?title=Week+3&lang=de`, display: 'kStandalone' },
  ]);
  expect((await fetch(manifest.icons[0].url)).status).toBe(200);
});

test.each([
  ['an iframe', () => hostPage(`<iframe src="${site}${GAME}"></iframe>`)],
  ['a snippet', () => hostPage(`<script src="${site}four-strength.js"></script><div data-four-strength>`)],
  ['a SCORM launch', () => `${site}${GAME}?scorm=1.2`],
  ['no-storage', () => `${site}${GAME}?no-storage`],
  ['a folder', () => `file://${process.cwd()}/site/${GAME}`],
  [
    'a download that is hosted in the site',
    () => {
      const window = {};
      new Function('window', readFileSync('site/pages/four-strength.js', 'utf8'))(window);
      return server.add(window.gamePages['four-strength'], { path: `${BASE}embed/week-1.html` });
    },
  ],
])('nothing is registered from %s', async (_, address) => {
  const page = await newTab({ before: countAsks });
  await page.goto(address());
  for (const frame of page.frames())
    expect(await frame.evaluate(() => [window.asked, !!document.querySelector('[rel=manifest]')])).toEqual([[], false]);
});

test("the lounge server's pages open offline, and its API is left to the network", async () => {
  const lounge = await startLounge();
  const url = `${lounge.origin}/embed/four-strength`;
  let game;
  try {
    game = await openGame('', { url, device: await lab.newDevice() });
    await untilKept(game.page, [`${url}.html`]);
    await game.reload();
    for (const [path, throughWorker] of [
      ['api/classes', false],
      ['healthz', false],
      ['site.css', true],
    ]) {
      const [response] = await Promise.all([
        game.page.waitForResponse(`${lounge.origin}/${path}`),
        game.page.evaluate((path) => void fetch(`/${path}`), path),
      ]);
      expect([path, response.fromServiceWorker()]).toEqual([path, throughWorker]);
    }
  } finally {
    await lounge.stop();
  }
  await game.reload();
  await game.clickColumns([4]);
  expect((await game.state()).moves).toHaveLength(1);
});
