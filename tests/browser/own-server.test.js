// Runs the recipe in docs/saves.md as it is printed there.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { lab, openGame } from '../support/browser';
import { htmlPage } from '../support/server';
import { eventually } from '../support/wait';

const [, RECIPE] = /## On your own server[^]*?```html\n([^]*?)```/.exec(readFileSync('docs/saves.md', 'utf8'));

let host;

beforeEach(async () => {
  host = { records: {}, failing: false };
  host.server = createServer(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
    if (request.url === '/') return send('text/html', htmlPage(RECIPE));
    if (request.url === '/four-strength.js') return send('text/javascript', readFileSync('dist/four-strength.js'));
    const { pathname, searchParams } = new URL(request.url, host.url);
    if (pathname !== '/saves') return response.writeHead(404).end();
    if (host.failing) return response.writeHead(503).end();
    const key = searchParams.get('key');
    if (request.method === 'PUT') host.records[key] = await text(request);
    else if (key in host.records) return send('text/plain', host.records[key]);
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
const movesOnServer = () =>
  JSON.parse(host.records['four-strength:["default","pupil-17"]:match'] ?? '{}').moves?.join('');
const serverHas = (moves) => eventually(() => movesOnServer() === moves);

test('a game goes to the server alone, and goes on from there on another device', async () => {
  const game = await openOnNewDevice();
  await game.play('4453');
  await serverHas('4453');
  expect([await game.page.evaluate(() => localStorage.length), await game.note()]).toEqual([0, '']);
  expect(await (await openOnNewDevice()).moves()).toBe('4453');
});

test('a refused upload is not shown as saved, and is sent again', async () => {
  const game = await openOnNewDevice();
  await game.state();
  host.failing = true;
  await game.play('44');
  await game.untilText('not being saved');
  expect([host.records, await game.events('fs-error')]).toMatchObject([{}, [{ code: 'storage-unavailable' }]]);
  host.failing = false;
  await serverHas('44');
  await eventually(async () => !(await game.note()));
});

test('with the server gone, play goes on, and the browser asks before it leaves', async () => {
  const game = await openOnNewDevice();
  await game.play('4');
  await serverHas('4');
  stopHost();
  await game.still();
  await game.clickColumns('5');
  await game.untilText('not being saved');
  const asked = new Promise((resolve) => game.page.once('dialog', resolve));
  await game.page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  expect(await game.moves()).toBe('45');
});

test('while the saves cannot be loaded, the child is told, and nothing is played or overwritten', async () => {
  await (await openOnNewDevice()).play('44');
  await serverHas('44');
  host.failing = true;
  const game = await openOnNewDevice();
  await game.untilText('has not come yet');
  await game.clickColumns('1');
  await game.run((element) => void element.play(7));
  expect([await game.events('fs-ready'), await game.violations(), await game.layoutFaults()]).toEqual([[], [], []]);
  host.failing = false;
  await serverHas('447');
  expect([await game.events('fs-ready'), await game.count('dialog')]).toMatchObject([[{ moves: '44' }], 0]);
});
