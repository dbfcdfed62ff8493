// How long a child waits for level 6 and for a hint, and whether search blocks a page that forbids workers.
import { setTimeout as sleep } from 'node:timers/promises';
import { hint, chooseMove, stateOf } from '../../dist/esm/engine.js';
import { lab, openGame } from '../support/browser.js';
import { percentile, printMachine, printTable } from './measure.js';

const RULES = ['straight', 'classic'];
/** For each row of replies. A reply takes 0.6 s at least, so a steady 99th percentile needs a longer run. */
const SECONDS = Number(process.argv[2] ?? 12);
const HINTS = 300;
const NO_WORKERS = { 'content-security-policy': "default-src 'self'" };

if (!(SECONDS > 0)) throw new Error('Usage: node tests/bench/thinking.js [seconds for each row of replies]');

function figures(times) {
  const [median, high, most] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0));
  return { 'Median, ms': median, '99th percentile, ms': high, 'Longest, ms': most };
}

/** Runs in the page: the time from this move to the computer's, or nothing if this one ends the game. */
async function timeReply(element, column) {
  const start = performance.now();
  await element.play(column);
  if ((await element.getState()).status !== 'playing') return undefined;
  await new Promise((resolve) => element.addEventListener('fs-move', resolve, { once: true }));
  return performance.now() - start;
}

function watchLongTasks() {
  window.longTasks = [];
  const keep = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(keep).observe({ type: 'longtask' });
}

/** The child plays as level 4, so that games last. */
async function replies(rules, headers) {
  const game = await openGame(`no-storage opponent="computer" level="6" rules="${rules}"`, { headers });
  // A new browser window is busy with its own start-up for a moment.
  await sleep(1000);
  await game.page.evaluate(watchLongTasks);
  const times = [];
  for (let seed = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; seed++) {
    if ((await game.state()).status !== 'playing') await game.call('newGame');
    const time = await game.run(timeReply, chooseMove(await game.moves(), { rules, level: 4, seed }));
    if (time) times.push(time);
  }
  const longTasks = await game.page.evaluate('longTasks');
  await lab.reset();
  return {
    Rules: rules,
    Search: headers ? 'Main thread' : 'Worker',
    Replies: times.length,
    ...figures(times),
    'Long tasks': longTasks.length,
  };
}

/** Every position with 16 or more coins in seeded games of level 3 against itself. */
function hints(rules) {
  const times = [];
  for (let seed = 0; times.length < HINTS; seed++) {
    for (let moves = ''; stateOf(moves, { rules }).status === 'playing';) {
      if (moves.length >= 16) {
        const start = performance.now();
        hint(moves, { rules });
        times.push(performance.now() - start);
      }
      moves += chooseMove(moves, { rules, level: 3, seed });
    }
  }
  return { Rules: rules, 'Hints, in Node': times.length, ...figures(times) };
}

await lab.start();
try {
  printMachine(await lab.browser.version());
  const rows = [];
  for (const headers of [undefined, NO_WORKERS]) for (const rules of RULES) rows.push(await replies(rules, headers));
  printTable(rows);
} finally {
  await lab.stop();
}
printTable(RULES.map(hints));
