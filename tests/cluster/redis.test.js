import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { playFour, startFour, startLounge } from '../support/lounge';
import { freePort } from '../support/other-engines';
import { eventually } from '../support/wait';

const game = 'four-strength';
const lounges = [];
let redis;
afterAll(async () => {
  await Promise.all(lounges.map((lounge) => lounge.stop()));
  redis.kill();
});

test("two processes share classes through Redis, and killing one leaves the other's games running", async () => {
  const port = await freePort();
  let output = '';
  redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  redis.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => output.includes('Ready to accept'));
  while (lounges.length < 2)
    lounges.push(await startLounge({ REDIS_URL: `redis://127.0.0.1:${port}`, PORT: `${await freePort()}` }));

  // Each class is joined once through each process.
  const games = [];
  for (const home of lounges) {
    const { code } = await home.openClass();
    const pupils = [await lounges[0].join({ code, game }), await lounges[1].join({ code, game })];
    await startFour(...pupils);
    await playFour(pupils, '112');
    games.push(pupils);
  }

  const dropped = new Promise((resolve) => games[0][1].room.onLeave(resolve));
  await lounges[0].stop();
  await dropped;
  expect(await playFour(games[1], '2334')).toEqual({ winner: 0, forfeit: false });
  expect((await lounges[1].join({ code: (await lounges[1].openClass()).code, game })).id).toBe(1);

  redis.kill();
  await once(redis, 'exit');
  await expect(startLounge({ REDIS_URL: `redis://127.0.0.1:${port}` })).rejects.toThrow('Redis does not answer');
  await expect(startLounge({ REDIS_URL: 'my redis' })).rejects.toThrow('REDIS_URL is not valid');
});
