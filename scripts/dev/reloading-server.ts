import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const BUILDS_PATH = '/dev-builds';

export interface ReloadingServer {
  address: string;
  /** Announces a new build to the open pages. */
  reload(): void;
}

/** A page knows which build it came from, so it also catches up after the server has restarted. */
function reloadScript(build: string): string {
  return `<script>new EventSource('${BUILDS_PATH}').onmessage = ({ data }) => data === '${build}' || location.reload();</script>`;
}

/** Serves a folder on loopback. */
export async function serveWithReload(folder: string, port: number): Promise<ReloadingServer> {
  mkdirSync(folder, { recursive: true });
  const files = sirv(folder, { dev: true });
  const listeners = new Set<ServerResponse>();
  let build = '';

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const page = folder + pathname.replace(/\/$/, '/index.html');
    if (pathname === BUILDS_PATH) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
      if (build) response.write(`data: ${build}\n\n`);
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (pathname === '/offline.js') {
      // A page that came through the worker would lack the script that reloads it.
      response.writeHead(200, { 'content-type': 'text/javascript' }).end();
    } else if (request.headers['sec-fetch-dest'] === 'document' && page.endsWith('.html') && existsSync(page)) {
      // Only in a tab: a page that the teacher's page fetches goes into a download, and must stay as it is.
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
      response.end(readFileSync(page, 'utf8') + reloadScript(build));
    } else {
      files(request, response);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    reload() {
      build = randomUUID();
      for (const listener of listeners) listener.write(`data: ${build}\n\n`);
    },
  };
}
