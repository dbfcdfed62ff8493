// Only the hosted site's pages load this. A drop-in, a download and a SCORM package hold none of it.
import { queryOf, readQuery } from '../query';
import { describeForHomeScreen } from './home-screen';

function mayStayOnDevice(): boolean {
  const options = readQuery(queryOf(location), ['scorm', 'no-storage']);
  const keepsNothing = options.has('no-storage') && options.get('no-storage') !== 'false';
  return /^https?:$/.test(location.protocol) && parent === window && !options.has('scorm') && !keepsNothing;
}

/** A first visit loads past the worker. It takes those files from the browser's cache, and fetches no others. */
function reportLoadedFiles(worker: ServiceWorker): void {
  const report = (entries: PerformanceEntry[]): void => {
    const urlsToCache = entries.map(({ name }) => [name, { cache: 'force-cache' }]);
    worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
  };
  report(performance.getEntriesByType('navigation'));
  new PerformanceObserver((list) => report(list.getEntries())).observe({ type: 'resource', buffered: true });
}

async function register(site: string): Promise<void> {
  const { serviceWorker, storage } = navigator;
  const script = `${site}offline-worker.js`;
  const wentThroughWorker = serviceWorker.controller?.scriptURL === script;
  const { active, waiting, installing } = await serviceWorker.register(script);
  if (!wentThroughWorker) reportLoadedFiles((active ?? waiting ?? installing)!);
  await storage.persist();
}

/** Has this page open offline from now on, and fit a home screen. `site` is the site's address, ending in a slash. */
export function stayOnDevice(site: string): void {
  if (!mayStayOnDevice()) return;
  addEventListener('load', () => {
    describeForHomeScreen(site);
    // Plain HTTP has no workers, nor have some private windows.
    if ('serviceWorker' in navigator)
      register(site).catch((error: Error) => console.warn(`This page will not open offline: ${error.message}`));
  });
}
