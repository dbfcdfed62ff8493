import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../measure.js';
import { BARE_BOARD } from './players.js';
import { openPlayer, takeTurns, untilWindowsRest } from './turns.js';

/** The longest that a game goes on moving or tidying after a press. */
const UNTIL_IDLE_MS = 10_000;

/** Runs in the page. Event Timing leaves out presses under 16 ms, and rounds the others to 8 ms. */
function watchInput() {
  const seen = (window.seen = { slow: {}, longTasks: 0, shift: 0 });
  const observe = (type, each) =>
    new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type, durationThreshold: 16 });
  observe(
    'event',
    ({ interactionId, duration }) =>
      interactionId && (seen.slow[interactionId] = Math.max(seen.slow[interactionId] ?? 0, duration)),
  );
  observe('longtask', () => seen.longTasks++);
  observe('layout-shift', ({ value }) => (seen.shift += value));
}

async function figuresOf({ name, game }, presses) {
  const before = await game.page.metrics();
  await sleep(3000);
  const after = await game.page.metrics();
  const { slow, longTasks, shift } = await game.frame.evaluate('seen');
  const times = [...Object.values(slow), ...Array(presses).fill(16)].slice(0, presses);
  return { name, times, longTasks, shift, idle: (metric) => after[metric] - before[metric] };
}

/** From a press to the next paint, and what an element does when it is left alone. */
export async function paint({ games, presses = 200, scorm }) {
  const players = [];
  for (const tag of [BARE_BOARD, ...games]) players.push(await openPlayer(tag));
  for (const tag of scorm ? games : []) players.push(await openPlayer(tag, { scorm }));
  await untilWindowsRest();
  for (const { game } of players) await game.frame.evaluate(watchInput);
  await takeTurns(players, presses, async (press) => {
    await press();
    await sleep(200);
  });
  await sleep(UNTIL_IDLE_MS);

  const figures = await Promise.all(players.map((player) => figuresOf(player, presses)));
  return figures.map(({ name, times, longTasks, shift, idle }) => ({
    Element: name,
    Presses: presses,
    'Median, ms': percentile(times, 0.5),
    '95th percentile, ms': percentile(times, 0.95),
    Ratio: (percentile(times, 0.95) / percentile(figures[0].times, 0.95)).toFixed(2),
    'Long tasks': longTasks,
    'Layout shift': shift.toFixed(4),
    'Idle script, ms': (idle('ScriptDuration') * 1000).toFixed(1),
    'Idle style passes': idle('RecalcStyleCount'),
  }));
}
