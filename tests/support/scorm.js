import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { lab, newTab } from './browser.js';
import { Driver } from './driver.js';
import { htmlPage } from './server.js';

export function unzip(bytes) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));
}

/** Runs in the LMS's page: a scorm-again run-time, which keeps a log and what was last committed. */
function startRunTime(version, saved, mode) {
  const old = version === '1.2';
  const api = new window[old ? 'Scorm12API' : 'Scorm2004API']({ logLevel: 5 });
  api.loadFromJSON(saved);
  api.loadFromJSON(old ? { core: { lesson_mode: mode } } : { mode });
  const lms = (window.lms = { calls: [], refused: [], committed: saved, down: false });
  const wrap =
    (name) =>
    (...args) => {
      const verb = name.replace('LMS', '').replace('Terminate', 'Finish');
      if (verb === 'Commit' && lms.down) return lms.calls.push(['Failed']) && 'false';
      const result = api[name](...args);
      if (!verb.startsWith('Get')) lms.calls.push([verb, ...args]);
      if (result === 'false') lms.refused.push([verb, ...args]);
      if (verb === 'Commit') lms.committed = JSON.parse(JSON.stringify(api.cmi));
      return result;
    };
  const names = old
    ? ['LMSInitialize', 'LMSFinish', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSGetLastError']
    : ['Initialize', 'Terminate', 'GetValue', 'SetValue', 'Commit', 'GetLastError'];
  window[old ? 'API' : 'API_1484_11'] = Object.fromEntries(names.map((name) => [name, wrap(name)]));
}

/** Launches a package as an LMS does: two frames down, or in a window of its own. */
export async function launch(
  version,
  { tag = 'four-strength', zip, query = '', saved = {}, mode = 'normal', popup, device } = {},
) {
  const files = unzip(zip ?? readFileSync(`dist/scorm/${tag}-scorm${version.replace('.', '')}.zip`));
  const content = `${lab.server.add(files[/<resource .*href="(.*?)"/.exec(files['imsmanifest.xml'])[1]])}?${query}`;
  const framing = (url) =>
    lab.server.add(htmlPage(`<iframe src="${url}" width="650" height="666" style="border:0"></iframe>`));

  const page = await newTab({ device });
  await page.goto(lab.server.add(htmlPage('')));
  await page.addScriptTag({ path: `node_modules/scorm-again/dist/scorm${version.replace('.', '')}.min.js` });
  await page.evaluate(startRunTime, version, saved, mode);

  let frame;
  if (popup) {
    const opened = new Promise((resolve) => page.once('popup', resolve));
    await page.evaluate((url) => void window.open(url), content);
    frame = await opened;
  } else {
    await page.evaluate(
      (url) => (document.body.innerHTML = `<iframe src="${url}" width="700" height="690"></iframe>`),
      framing(content),
    );
    frame = await page.waitForFrame((candidate) => candidate.url() === content);
  }
  return {
    page,
    game: await new Driver(frame, tag).ready(),
    bar: () => frame.$eval('footer [role=status]', ({ innerText }) => innerText.trim()),
    /** Leaves the activity, and returns the LMS's record of the visit. */
    async close() {
      await (popup ? frame.goto('about:blank') : page.$eval('iframe', (iframe) => (iframe.src = 'about:blank')));
      await page.waitForFunction(() => window.lms.calls.some(([verb]) => verb === 'Finish'));
      const { calls, refused, committed } = await page.evaluate('lms');
      expect(refused).toEqual([]);
      expect(calls.findIndex(([verb]) => verb === 'Finish')).toBe(calls.length - 1);
      const { core = committed, suspend_data: data, objectives } = committed;
      const status = core.lesson_status ?? core.completion_status;
      const score = core.score?.raw;
      const kept =
        version === '1.2'
          ? { core: { lesson_status: status, score: { raw: score } } }
          : { completion_status: status, score: { raw: score } };
      return {
        calls,
        status,
        score,
        data,
        objectives,
        exit: core.exit,
        cmi: committed,
        saved: { ...kept, suspend_data: data, objectives },
      };
    },
  };
}
