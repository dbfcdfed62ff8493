// The `four-strength-lounge` command.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import sirv from 'sirv';
import { LIMITS } from '../protocol/limits';
import { Api } from './api';
import { ClassRoom } from './class-room';
import { readSettings } from './settings';

/** Colyseus's public matchmaking would let a client into any room by `filterBy` or `joinById`, so it is not served. */
class SealedServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

const REDIS_WAIT_MS = 5000;

/** Addresses short enough for a child to type. */
const SHORT_CUTS: Record<string, string | undefined> = { '/four': 'four-strength', '/tans': 'battle-tans' };

function reachableHosts(host: string): string[] {
  if (!['0.0.0.0', '::'].includes(host)) return [host.includes(':') ? `[${host}]` : host];
  const all = Object.values(networkInterfaces()).flatMap(
    (list) => list?.filter(({ family }) => family === 'IPv4') ?? [],
  );
  return all.sort((a, b) => Number(a.internal) - Number(b.internal)).map(({ address }) => address);
}

/** The Redis client would try for ever, and print a stack trace each time. */
async function checkRedis({ hostname, port }: URL): Promise<void> {
  const socket = connect(Number(port || 6379), hostname.replace(/^\[|\]$/g, ''));
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(REDIS_WAIT_MS) });
  } catch {
    throw new Error(`Redis does not answer at ${hostname}:${port || 6379}. Start it, or unset REDIS_URL.`);
  } finally {
    socket.destroy();
  }
}

async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const { host, port, redisUrl } = settings;
  if (redisUrl) await checkRedis(new URL(redisUrl));
  const api = new Api(settings);
  const site = sirv(join(__dirname, 'site'), { etag: true });

  const route = (request: IncomingMessage, response: ServerResponse): unknown => {
    const [path, query = ''] = request.url!.split('?');
    const game = SHORT_CUTS[path.toLowerCase()];
    const ready = matchMaker.state === matchMaker.MatchMakerState.READY;
    if (path === '/healthz') return response.writeHead(ready ? 200 : 503).end(ready ? 'ok' : 'draining');
    if (game)
      return response
        .writeHead(302, { location: `embed/${game}.html?lounge=..&class-code=&${new URLSearchParams(query)}` })
        .end();
    return path.startsWith('/api/') ? api.handle(request, response) : site(request, response);
  };
  const http = createServer(route);
  const server = new SealedServer({
    greet: false,
    transport: new WebSocketTransport({
      server: http,
      maxPayload: LIMITS.messageBytes,
      verifyClient: ({ req }: { req: IncomingMessage }) => api.allows(req),
    }),
    ...(redisUrl && {
      presence: new RedisPresence(redisUrl),
      driver: new RedisDriver(redisUrl),
      publicAddress: settings.publicAddress ?? `${reachableHosts(host)[0]}:${port}`,
    }),
    // A class lives where it was opened, so it never depends on another process.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
  });
  server.define('class', ClassRoom);
  await Promise.race([server.listen(port, host), new Promise((_, reject) => http.once('error', reject))]);
  for (const name of reachableHosts(host))
    console.log(`Open http://${name}:${(http.address() as AddressInfo).port}/class.html`);
}

main().catch((error: Error) => {
  console.error(`The lounge could not start: ${error.message}`);
  process.exit(1);
});
