import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';
import { eventually } from './wait.js';

/** An empty Redis on loopback, which keeps nothing on disk. */
export async function startRedis(wantedPort) {
  const port = wantedPort ?? (await freePort());
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => output.includes('Ready to accept'));
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    async classes() {
      const { stdout } = await promisify(execFile)('redis-cli', ['-p', `${port}`, 'keys', '*:class:*']);
      return stdout.split('\n').filter(Boolean);
    },
    stop: () => (child.kill('SIGKILL'), exited),
  };
}
