// The hosted site's service worker. It holds no version of its own: a page that loads gets the server's files, or
// failing that the copies from the last visit, and a page that is open is left alone.
import type { WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import { readQuery } from '../query';

declare function skipWaiting(): Promise<void>;

const CACHE = 'four-strength-site';
/** A Wi-Fi that is connected but carries nothing never reports a failure. */
const PATIENCE_SECONDS = 3;

/** The file behind an address. One copy of a page serves all its options, with or without `.html`. */
function fileOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, '/index').replace(/\/[^./]+$/, '$&.html');
}

const copies: WorkboxPlugin = {
  cacheKeyWillBeUsed: ({ request }) => Promise.resolve(fileOf(request.url)),
  // A redirect may lead to a filter's or a login's page, which must not replace the game.
  cacheWillUpdate: ({ response }) => Promise.resolve(response.status === 200 && !response.redirected ? response : null),
  // A proxy answers for a server that is down.
  fetchDidSucceed: async ({ request, response }) =>
    (response.status >= 500 && (await caches.match(fileOf(request.url), { cacheName: CACHE }))) || response,
};

/** Keeps a copy of each of these files once it is used. Any other request, such as the lounge's, is not answered here. */
export function keepCopies(paths: string[]): void {
  const files = new Set(paths.map((path) => new URL(path, location.href).href));
  registerRoute(
    // A SCORM launch fetches its own address to learn whether the line is up.
    ({ url }) => files.has(fileOf(url.href)) && !readQuery(url.search, ['scorm']).size,
    new NetworkFirst({
      cacheName: CACHE,
      networkTimeoutSeconds: PATIENCE_SECONDS,
      matchOptions: { ignoreVary: true },
      plugins: [copies],
    }),
  );
  // A new worker brings only a new list of files, so it need not wait for every tab to close.
  addEventListener('install', () => void skipWaiting());
}
