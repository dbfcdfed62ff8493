import { launchChrome } from '../../scripts/browser.cjs';
import { Driver, recordEvents } from './driver.js';
import { gameMarkup, htmlPage, startServer } from './server.js';

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

/** The browser and server of the running test file. Each test has a profile of its own. */
export const lab = {
  contexts: [],
  crashes: [],

  async start() {
    [this.browser, this.server] = await Promise.all([launchChrome(), startServer()]);
  },

  async stop() {
    await Promise.all([this.browser.close(), this.server.close()]);
  },

  async newDevice() {
    this.contexts.push(await this.browser.createBrowserContext());
    return this.contexts.at(-1);
  },

  /** Closes the test's pages, and returns the errors that they threw. */
  async reset() {
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
    return this.crashes.splice(0);
  },
};

/** A blank tab that keeps its console messages in `logs` and its requests in `requests`. */
export async function newTab({ device, viewport = { width: 800, height: 700 }, before, media } = {}) {
  const page = await (device ?? lab.contexts[0] ?? (await lab.newDevice())).newPage();
  page.logs = [];
  page.requests = [];
  page.on('console', (message) => page.logs.push(message.text()));
  page.on('request', (request) => /^(blob|data):|favicon/.test(request.url()) || page.requests.push(request.url()));
  page.on('pageerror', (error) => lab.crashes.push(error.message));
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(recordEvents);
  if (before) await page.evaluateOnNewDocument(before);
  const client = await page.createCDPSession();
  // Every tab goes on drawing, as windows side by side do.
  await client.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  const features = Object.entries(media ?? {}).map(([name, value]) => ({ name, value }));
  if (media) await client.send('Emulation.setEmulatedMedia', { features });
  return page;
}

/** Opens a page with a game in it. `body` replaces the usual two lines, and `url` the whole page. */
export async function openGame(attributes = '', options = {}) {
  const { tag = 'four-strength', body = gameMarkup(attributes, tag), selector = tag, headers } = options;
  const page = await newTab(options);
  await page.goto(options.url ?? lab.server.add(htmlPage(body, options), { headers }));
  return new Driver(page, selector).ready();
}
