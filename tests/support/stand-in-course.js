import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { newTab } from './browser.js';
import { Driver } from './driver.js';
import { unzip } from './scorm.js';
import { htmlPage } from './server.js';
import { gradebook, standInRunTime } from './stand-in-lms.js';

/** Runs in the LMS's page: a synchronous request, and a beacon that is taken on trust if that throws. */
function post(learner, values) {
  const body = JSON.stringify({ learner, values });
  dispatchEvent(new Event('commit'));
  try {
    const request = new XMLHttpRequest();
    request.open('POST', '/save', false);
    request.send(body);
    return request.status === 200;
  } catch {
    return navigator.sendBeacon('/save', body);
  }
}

const wholeWindow = (src) =>
  `<iframe src="${src}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;

/** A course on loopback that holds one SCORM 1.2 package, in front of the stand-in LMS. `layout` frames it.
 * The API appears `apiDelay` ms after the frame. */
export async function startCourse({ tag = 'four-strength', query = '', layout = wholeWindow, player, apiDelay } = {}) {
  const content = unzip(readFileSync(`dist/scorm/${tag}-scorm12.zip`))['index.html'];
  const course = {
    /** `up`, `http-503` or `unreachable`. */
    line: 'up',
    records: {},
    gradebook: (learner = 'ana') => gradebook(course.records[learner] ?? {}),
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
    /** Opens the activity, in a new tab or in `page`. */
    async enter({ learner = 'ana', mode = 'normal', page, ...tab } = {}) {
      page ??= await newTab(tab);
      await page.goto(`http://127.0.0.1:${server.address().port}/player?learner=${learner}&mode=${mode}`);
      return course.visitIn(page);
    },
    async visitIn(page) {
      const frame = await (await page.$('iframe')).contentFrame();
      const bar = () => frame.$eval('footer [role=status]', ({ innerText }) => innerText.trim().replace(/\n+/g, ' | '));
      return { page, frame, bar, game: await new Driver(frame, tag).ready() };
    },
  };

  function playerPage({ learner, mode }) {
    const values = ['1.2', course.records[learner] ?? {}, { learner, mode, player }].map((value) =>
      JSON.stringify(value),
    );
    const start = `window.API = (${standInRunTime})(${values}, (${post}).bind(null, ${JSON.stringify(learner)}))`;
    return htmlPage(`<script>${player ? '' : 'window.M = { scorm_api: {} };'}
      ${apiDelay ? `onload = () => setTimeout(() => ${start}, ${apiDelay})` : start}</script>
      ${layout(`/content?${query}`)}`);
  }

  async function save(request, response) {
    const { learner, values } = await json(request);
    if (course.line === 'unreachable') return response.destroy();
    if (course.line === 'http-503') return response.writeHead(503).end();
    for (const [name, value] of Object.entries(values)) (course.records[learner] ??= {})[name] = String(value);
    return response.end();
  }

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname === '/save') return save(request, response).catch(() => response.destroy());
    response.setHeader('content-type', 'text/html; charset=utf-8');
    return response.end(pathname === '/player' ? playerPage(Object.fromEntries(searchParams)) : content);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return course;
}
