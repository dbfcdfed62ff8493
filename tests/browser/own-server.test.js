// Runs the recipe in docs/saves.md as it is printed there.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { lab, newTab, openGame } from '../support/browser';
import { htmlPage } from '../support/server';

const [, RECIPE] = /## On your own server[^]*?```html\n([^]*?)```/.exec(readFileSync('docs/saves.md', 'utf8'));

let host;

beforeEach(async () => {
  host = { records: {}, failing: false, gate: undefined };
  host.server = createServer(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
    if (request.url === '/') return send('text/html', htmlPage(RECIPE));
    if (request.url === '/four-strength.js') return send('text/javascript', readFileSync('dist/four-strength.js'));
    if (request.url !== '/my-saves') return response.writeHead(404).end();
    if (host.failing) return response.writeHead(503).end();
    if (request.method === 'GET') return send('application/json', JSON.stringify(host.records));
    const changes = JSON.parse(await text(request));
    await host.gate;
    Object.assign(host.records, changes);
    return response.writeHead(204).end();
  });
  await new Promise((resolve) => host.server.listen(0, '127.0.0.1', resolve));
  host.url = `http://127.0.0.1:${host.server.address().port}/`;
});

function stopHost() {
  host.server.close();
  host.server.closeAllConnections();
}

afterEach(stopHost);

const openOnNewDevice = async () => openGame('', { url: host.url, device: await lab.newDevice() });
const status = (page) => page.$eval('#saving', ({ textContent }) => textContent);
const shows = (page, words) =>
  page.waitForFunction((words) => document.querySelector('#saving').textContent.startsWith(words), {}, words);

test('a game is saved once the server has it, and goes on from there on another device', async () => {
  const game = await openOnNewDevice();
  let answer;
  host.gate = new Promise((resolve) => (answer = resolve));
  await game.play('4453');
  expect(await status(game.page)).toBe('Saving…');
  answer();
  await shows(game.page, 'Saved');
  expect(await game.page.evaluate(() => localStorage.length)).toBe(0);
  expect(await (await openOnNewDevice()).moves()).toBe('4453');
});

test('a refused upload is not shown as saved, and is sent again', async () => {
  const game = await openOnNewDevice();
  host.failing = true;
  await game.play('44');
  await shows(game.page, 'Not saved');
  expect(host.records).toEqual({});
  host.failing = false;
  await shows(game.page, 'Saved');
  expect(await (await openOnNewDevice()).moves()).toBe('44');
});

test('with the server gone, play goes on and is not shown as saved', async () => {
  const game = await openOnNewDevice();
  await game.play('4');
  await shows(game.page, 'Saved');
  stopHost();
  await game.play('5');
  await shows(game.page, 'Not saved');
  expect(await game.moves()).toBe('45');
});

test('if the saves cannot be loaded, no empty game starts that would overwrite them', async () => {
  host.failing = true;
  const page = await newTab();
  await page.goto(host.url);
  await shows(page, 'Your game could not be loaded');
  expect(await page.$('four-strength')).toBeNull();
});
