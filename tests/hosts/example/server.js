// Renders the page, and keeps the saves until it is stopped. A real server checks who is signed in, and has a database.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { render } from './dist/server/render.js';

const template = readFileSync('dist/client/index.html', 'utf8');
const assets = new Map(
  readdirSync('dist/client/assets').map((name) => [`/assets/${name}`, readFileSync(`dist/client/assets/${name}`)]),
);
const saves = new Map();

async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (pathname === '/') return { type: 'text/html', body: template.replace('<!--app-->', render) };
  if (assets.has(pathname))
    return { type: pathname.endsWith('.css') ? 'text/css' : 'text/javascript', body: assets.get(pathname) };
  if (pathname !== '/saves') return { status: 404 };

  const key = searchParams.get('key');
  if (request.method !== 'PUT') return saves.has(key) ? { body: saves.get(key) } : { status: 204 };
  saves.set(key, await text(request));
  return { status: 204 };
}

const server = createServer(async (request, response) => {
  const { status = 200, type = 'text/plain', body } = await answer(request).catch(() => ({ status: 400 }));
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
});
server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
