import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import puppeteer from 'puppeteer';
import { onPath } from '../../scripts/browser.cjs';
import { freePort } from './free-port.js';
import { eventually } from './wait.js';

// Each engine comes as the same few verbs: goto, evaluate (an expression), click (a point), tab, screenshot, close.

/** Firefox 102's driver takes any two clicks within 640 ms for a double-click, however far apart they land. */
const DOUBLE_CLICK_MS = 700;
const TAB = '\uE004';

export async function firefox() {
  const executablePath = onPath('firefox-esr') ?? onPath('firefox');
  if (!executablePath) throw new Error('Firefox is missing. On Debian: apt-get install firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    tab: () => page.keyboard.press('Tab'),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

/** Starts a WebDriver server on loopback, and one session in it. */
async function webDriver(command, args, capabilities) {
  const port = await freePort();
  const driver = spawn(command, [...args, '--host=127.0.0.1', `--port=${port}`], { detached: true, stdio: 'ignore' });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send('GET', '/status').catch(() => false));
  const stop = () => process.kill(-driver.pid);
  const { sessionId } = await send('POST', '/session', { capabilities }).catch((error) => {
    stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const perform = (type, ...actions) => send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      perform(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    tab: () => perform('key', { type: 'keyDown', value: TAB }, { type: 'keyUp', value: TAB }),
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session).finally(stop),
  };
}

export function webkit() {
  if (!onPath('WebKitWebDriver'))
    throw new Error('WebKit is missing. On Debian: apt-get install webkit2gtk-driver xvfb xauth');
  return webDriver('xvfb-run', ['-a', 'WebKitWebDriver'], {});
}

/** It stands in for the tablets and Chromebooks that no longer update. */
export async function firefox102() {
  const bin = `${process.env.FIREFOX_102}/bin`;
  if (!existsSync(bin))
    throw new Error('Firefox 102 is missing. Install it as .ci/run does, and set FIREFOX_102 to its folder.');
  const options = { binary: `${bin}/FirefoxApp/firefox`, args: ['-headless'] };
  const browser = await webDriver(`${bin}/geckodriver`, [], {
    alwaysMatch: { browserVersion: '102', 'moz:firefoxOptions': options },
  });
  // The page's own timer cannot run out before the driver's, however busy the browser is.
  const rest = () => browser.evaluate(`new Promise((resolve) => setTimeout(resolve, ${DOUBLE_CLICK_MS}))`);
  return { ...browser, click: (x, y) => browser.click(x, y).then(rest) };
}

/** The box of the element that an expression finds, once it holds for a frame. A game has none until its first frame. */
export function settledBox(browser, element) {
  const box = `${element}?.getBoundingClientRect().toJSON()`;
  return eventually(async () => {
    const before = await browser.evaluate(box);
    await browser.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
    const after = await browser.evaluate(box);
    return after?.width && isDeepStrictEqual(before, after) && after;
  });
}

export async function clickOn(browser, element) {
  const { x, y, width, height } = await settledBox(browser, element);
  await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
}

export const ENGINES = [
  ['Firefox', firefox],
  ['Firefox 102', firefox102],
  ['WebKit', webkit],
];
