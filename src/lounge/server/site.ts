import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';
import { isSharedWithSite, siteFiles } from './site-files';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

interface Tagged {
  body: Buffer;
  etag: string;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.zip': 'application/zip',
};

function pathOf(request: IncomingMessage): string {
  return request.url!.split('?')[0].slice(1);
}

function withTag(body: Buffer): Tagged {
  return { body, etag: `"${createHash('sha256').update(body).digest('base64')}"` };
}

/** Serves the files that do not lie in `dist/`. Each is made once, when it is first asked for. */
function serveMadeFiles(dist: string): Handler {
  const files = siteFiles(dist);
  const made = new Map<string, Promise<Tagged>>();
  return (request, response) => {
    const asked = pathOf(request);
    const path = extname(asked) ? asked : `${asked}.html`;
    const read = files.get(path);
    if (!read) return void response.writeHead(404).end();
    if (!made.has(path)) made.set(path, read().then(withTag));
    made.get(path)!.then(
      ({ body, etag }) => {
        if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
        const headers = { 'content-type': TYPES[extname(path)], 'content-length': body.length, etag };
        return response.writeHead(200, { ...headers, 'cache-control': 'no-cache' }).end(body);
      },
      (error: Error) => {
        made.delete(path);
        console.error(`${path} could not be served: ${error.message}`);
        response.writeHead(500).end();
      },
    );
  };
}

/** Serves the site from the package's `dist/`, and nothing else of that folder. */
export function serveSite(dist: string): Handler {
  for (const folder of ['site', 'embed'].map((name) => join(dist, name)))
    if (!existsSync(folder)) throw new Error(`${folder} is missing. Run the script from the whole package.`);
  const own = sirv(join(dist, 'site'), { etag: true });
  const shared = sirv(dist, { etag: true });
  const made = serveMadeFiles(dist);
  return (request, response) =>
    isSharedWithSite(pathOf(request))
      ? own(request, response, () => shared(request, response))
      : own(request, response, () => made(request, response));
}
