// Simulated pupils on loopback. Each pair plays 42 moves of four in a row, one every 250 ms.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { TIE } from '../support/games.js';
import { startFour, startLounge } from '../support/lounge.js';
import { startRedis } from '../support/redis.js';
import { percentile, printMachine, printTable } from './measure.js';

const MOVE_GAP_MS = 250;
const LOST_AFTER_MS = 5000;
const CLASS_SIZE = 40;

/** A pupil's `heard` is called with the number of moves that each event confirms. */
async function playPair(pair, times) {
  await sleep(Math.random() * MOVE_GAP_MS);
  for (const [ply, column] of [...TIE].entries()) {
    const start = performance.now();
    const confirmed = pair.map(
      (pupil) => new Promise((resolve) => (pupil.heard = (count) => count > ply && resolve(performance.now() - start))),
    );
    pair[ply % 2].send({ type: 'drop', ply, column: Number(column) });
    const trips = await Promise.race([Promise.all(confirmed), sleep(LOST_AFTER_MS, undefined, { ref: false })]);
    if (!trips) return;
    times.push(trips[ply % 2]);
    await sleep(MOVE_GAP_MS);
  }
}

async function play(pairs) {
  const times = [];
  await Promise.all(pairs.map((pair) => playPair(pair, times)));
  return times;
}

async function echoTimes(count) {
  const echo = await startLounge({}, [process.execPath, 'tests/bench/echo-server.js']);
  try {
    const pupils = [];
    while (pupils.length < count) {
      const room = await new Client(echo.origin).joinOrCreate('echo');
      const pupil = { send: (message) => room.send('message', message) };
      room.onMessage('event', ({ ply }) => pupil.heard?.(ply + 1));
      pupils.push(pupil);
    }
    return await play(pupils.flatMap((pupil, index) => (index % 2 ? [] : [[pupil, pupils[index + 1]]])));
  } finally {
    await echo.stop();
  }
}

const PROBED = [
  process.execPath,
  '--expose-gc',
  '--require',
  './tests/bench/lounge-probe.cjs',
  'dist/lounge-server.cjs',
];

async function heapOf({ child }) {
  child.send('measure');
  // Colyseus sends a message of its own on this channel.
  for await (const [{ heapUsed }] of on(child, 'message')) if (heapUsed) return heapUsed;
}

/** Several processes save to Redis, and one to its folder. Half of the pupils come in through another process. */
async function measure(count, processes) {
  const redis = processes > 1 ? await startRedis() : undefined;
  const lounges = await Promise.all(
    Array.from({ length: processes }, () => startLounge({ REDIS_URL: redis?.url ?? '', TRUST_PROXY: '1' }, PROBED)),
  );
  const heap = async () =>
    ((await Promise.all(lounges.map(heapOf))).reduce((sum, bytes) => sum + bytes) / 1e6).toFixed(1);
  try {
    const before = await heap();
    const classes = [];
    for (let seated = 0; seated < count; seated += CLASS_SIZE) {
      const lounge = lounges[classes.length % processes];
      // One address may open only 50 classes at once, so each stands for a school of its own.
      const { code, secret } = await lounge.post('api/classes', {}, { 'x-forwarded-for': `school ${seated}` });
      const join = async (door) => {
        const pupil = {};
        return Object.assign(
          pupil,
          await door.join({ code, game: 'four-strength' }, ({ view }) => pupil.heard?.(view?.play?.moves.length)),
        );
      };
      const pairs = await Promise.all(
        Array.from({ length: Math.min(CLASS_SIZE, count - seated) / 2 }, () =>
          Promise.all([join(lounges[0]), join(lounges.at(-1))]),
        ),
      );
      await Promise.all(pairs.map((pair) => startFour(...pair)));
      classes.push({ pairs, teacher: await lounge.join({ code, secret }) });
    }
    const times = await play(classes.flatMap(({ pairs }) => pairs));
    const during = await heap();
    for (const { teacher } of classes) teacher.send({ type: 'close' });
    await sleep(3000);
    return { times, heaps: [before, during, await heap()] };
  } finally {
    await Promise.all([...lounges, redis].map((server) => server?.stop()));
  }
}

const rows = [];
for (const [count, processes] of [
  [30, 1],
  [300, 1],
  [1000, 1],
  [3000, 1],
  [1000, 2],
  [3000, 2],
]) {
  const { times, heaps } = await measure(count, processes);
  const [own, echo] = [times, await echoTimes(count)].map((list) => percentile(list, 0.95));
  rows.push({
    Pupils: count,
    'Saved to': processes > 1 ? `Redis, ${processes} processes` : 'A folder',
    'Lost moves': (count / 2) * TIE.length - times.length,
    'Median, ms': percentile(times, 0.5).toFixed(2),
    '95th percentile, ms': own.toFixed(2),
    "Echo room's, ms": echo.toFixed(2),
    Ratio: (own / echo).toFixed(2),
    'Heap before, during, after, MB': heaps.join(', '),
  });
}
printMachine('server and pupils on one machine');
printTable(rows);
