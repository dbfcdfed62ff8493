import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer';
import { onPath } from '../../scripts/browser.cjs';
import { eventually } from './wait.js';

// Each engine comes as the same few verbs: goto, evaluate (an expression), click (a point), close.

export async function firefox() {
  const executablePath = onPath('firefox-esr') ?? onPath('firefox');
  if (!executablePath) throw new Error('Firefox is missing. On Debian: apt-get install firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function webkit() {
  if (!onPath('WebKitWebDriver'))
    throw new Error('WebKit is missing. On Debian: apt-get install webkit2gtk-driver xvfb xauth');
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send('GET', '/status').catch(() => false));
  const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session).finally(() => process.kill(-driver.pid)),
  };
}
