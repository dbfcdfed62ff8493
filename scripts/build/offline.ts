import { siteFiles } from '../../src/lounge/server/site-files';
import { bundle, classicScript } from './bundles';
import { write } from './files';

/** What pages are made of. Downloads are left to the network. */
const KEPT = /\.(html|js|css|svg|png|webp)$/;

/** The script that the hosted pages load, and its worker, which is told the site's other files. */
export async function buildOffline(): Promise<void> {
  const start = `import { stayOnDevice } from './src/embed/offline/register';
    stayOnDevice(new URL('.', document.currentScript.src).href);`;
  write('dist/site/offline.js', await classicScript(start));
  const paths = [...siteFiles('dist').keys()].filter((path) => KEPT.test(path)).sort();
  const worker = `import { keepCopies } from './src/embed/offline/worker'; keepCopies(${JSON.stringify(paths)});`;
  write('dist/site/offline-worker.js', await bundle(worker, { format: 'iife', minify: true }));
}
