// Start-up, input and memory figures of the drop-ins, in Chromium. Name tags to measure only their input.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { lab, newTab, openGame } from '../support/browser.js';
import { htmlPage } from '../support/server.js';
import { percentile, printMachine, printTable } from './measure.js';
import { PLAYERS } from './players.js';

const THROTTLE = 4;
const PRESSES = 200;
const PRESSES_A_TURN = 20;
const LOADS = 15;
const viewport = { width: 800, height: 700 };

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

async function startUp() {
  const [chess] = buildSync({
    stdin: { contents: `import 'gchessboard'`, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const boards = [
    { tag: 'four-strength', attributes: '', script: readFileSync('dist/four-strength.js', 'utf8'), times: [] },
    { tag: 'g-chess-board', attributes: 'fen="start" interactive style="width:684px"', script: chess.text, times: [] },
  ];
  for (let load = 0; load < LOADS; load++) {
    for (const { tag, attributes, script, times } of boards) {
      const page = await newTab({ viewport });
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

/** Runs in the page. Event Timing leaves out presses under 16 ms, and rounds the others to 8 ms. */
function watchInput() {
  const seen = (window.seen = { presses: 0, slow: {}, longTasks: 0, shift: 0 });
  const observe = (type, each) =>
    new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type, durationThreshold: 16 });
  observe(
    'event',
    ({ interactionId, duration }) =>
      interactionId && (seen.slow[interactionId] = Math.max(seen.slow[interactionId] ?? 0, duration)),
  );
  observe('longtask', () => seen.longTasks++);
  observe('layout-shift', ({ value }) => (seen.shift += value));
  addEventListener('pointerup', () => seen.presses++, true);
}

async function openWatched(tag) {
  const { attributes = '', body, begin } = PLAYERS[tag];
  const game = await openGame(attributes, { tag, viewport, body, device: await lab.newDevice() });
  await begin?.(game);
  // A new browser window is busy with its own start-up for a moment.
  await sleep(3000);
  await game.page.evaluate(watchInput);
  return game;
}

async function inputFigures({ page, selector }) {
  const before = await page.metrics();
  await sleep(3000);
  const after = await page.metrics();
  const { presses, slow, longTasks, shift } = await page.evaluate('seen');
  const times = [...Object.values(slow), ...Array(presses).fill(16)].slice(0, presses);
  return {
    Element: selector,
    Presses: presses,
    'Median, ms': percentile(times, 0.5),
    '95th percentile, ms': percentile(times, 0.95),
    'Long tasks': longTasks,
    'Layout shift': shift.toFixed(4),
    'Idle script, ms': ((after.ScriptDuration - before.ScriptDuration) * 1000).toFixed(1),
    'Idle style passes': after.RecalcStyleCount - before.RecalcStyleCount,
  };
}

/** The elements take turns, so that a slow spell of the machine falls on all of them. */
async function input(tags) {
  const games = [];
  for (const tag of tags) games.push(await openWatched(tag));
  for (let first = 0; first < PRESSES; first += PRESSES_A_TURN) {
    for (const game of games) {
      await game.page.emulateCPUThrottling(THROTTLE);
      for (let turn = first; turn < first + PRESSES_A_TURN; turn++) {
        await PLAYERS[game.selector].press(game, turn);
        await sleep(200);
      }
      // Throttling keeps a core busy, and what is still moving would weigh on the next element.
      await game.page.emulateCPUThrottling(null);
      await sleep(1500);
    }
  }
  await sleep(10_000);
  const rows = await Promise.all(games.map(inputFigures));
  await lab.reset();
  return rows;
}

async function memory() {
  const game = await openGame();
  const client = await game.page.createCDPSession();
  const rows = [];
  for (const [from, to] of [
    [0, 100],
    [100, 1000],
    [1000, 1500],
  ]) {
    await game.run(async (element, games) => {
      for (let n = 0; n < games; n++) {
        await element.newGame();
        for (const column of [1, 1, 2, 2, 3, 3, 4]) await element.play(column);
        await new Promise(requestAnimationFrame);
      }
      // The test page's own record of events is not the game's memory.
      window.events.length = 0;
    }, to - from);
    await sleep(3000);
    await client.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await game.page.metrics();
    const stored = await game.page.evaluate(() => Object.entries(localStorage).flat().join('').length);
    rows.push({
      'After game': to,
      'Heap, kB': Math.round(JSHeapUsedSize / 1000),
      'DOM nodes': Nodes,
      Listeners: JSEventListeners,
      'Stored characters': stored,
    });
  }
  return rows;
}

const tags = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PLAYERS);
await lab.start();
try {
  printMachine(await lab.browser.version(), `${THROTTLE}× CPU throttling`);
  printTable(await input(tags));
  if (process.argv.length === 2) {
    printTable(await startUp());
    printTable(await memory());
  }
} finally {
  await lab.stop();
}
