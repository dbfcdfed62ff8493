import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { lab, newTab } from '../../support/browser.js';
import { htmlPage } from '../../support/server.js';
import { percentile } from '../measure.js';
import { THROTTLE, VIEWPORT } from './turns.js';

/** Runs in the page: the time from the script's first line to the paint of the board. */
function timeToPlayable(script, tag) {
  return new Promise((resolve) => {
    const start = performance.now();
    document.head.append(Object.assign(document.createElement('script'), { text: script }));
    const drawn = () => document.querySelector(tag).shadowRoot?.querySelector('[role=grid]');
    const check = () =>
      requestAnimationFrame(() => (drawn() ? setTimeout(() => resolve(performance.now() - start)) : check()));
    check();
  });
}

export async function startUp({ loads = 15 }) {
  const [chess] = buildSync({
    stdin: { contents: `import 'gchessboard'`, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const boards = [
    { tag: 'four-strength', attributes: '', script: readFileSync('dist/four-strength.js', 'utf8'), times: [] },
    { tag: 'g-chess-board', attributes: 'fen="start" interactive style="width:684px"', script: chess.text, times: [] },
    {
      tag: 'four-strength-board',
      attributes: 'position="4453" interactive style="width:684px"',
      script: readFileSync('dist/four-strength-board.js', 'utf8'),
      times: [],
    },
  ];
  for (let load = 0; load < loads; load++) {
    for (const { tag, attributes, script, times } of boards) {
      const page = await newTab({ viewport: VIEWPORT });
      await page.goto(lab.server.add(htmlPage(`<p>A lesson</p><${tag} ${attributes}></${tag}>`)));
      await sleep(1000);
      await page.emulateCPUThrottling(THROTTLE);
      times.push(await page.evaluate(timeToPlayable, script, tag));
      await lab.reset();
    }
  }
  const median = ({ times }) => percentile(times, 0.5);
  return boards.map((board) => ({
    Element: board.tag,
    'Gzipped bytes': gzipSync(board.script).length,
    'Script to playable, ms': median(board).toFixed(0),
    Ratio: (median(board) / median(boards[1])).toFixed(2),
  }));
}
