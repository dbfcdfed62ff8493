// Serves the site on this machine only, rebuilds it on every save, and reloads the open pages.
import { createCompiler, loadConfig } from '@stencil/core/compiler';
import { createNodeLogger, createNodeSys } from '@stencil/core/sys/node';
import { watch } from 'node:fs';
import { config as games } from '../stencil.config';
import { config as pages } from '../stencil.pages.config';
import { buildLoungeClient } from './build/lounge';
import { buildPages } from './build/pages';
import { serveWithReload } from './dev/reloading-server';

/** What is bundled without Stencil, which therefore does not report all of its changes. */
const OUTSIDE_STENCIL = ['www', 'src/embed', 'src/lounge'];
/** An editor's save is often several writes. */
const SETTLE_MS = 50;

const server = await serveWithReload('site', Number(process.env.PORT ?? 8000));
const CONFIGS = [games, pages];
const compiled = new Set<object>();
let builds = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  if (compiled.size < CONFIGS.length) return;
  try {
    await buildLoungeClient();
    await buildPages({ quick: true });
    server.reload();
    console.log(`Ready at ${server.address}`);
  } catch (error) {
    console.error(`The build failed, and waits for the next save. ${String(error)}`);
  }
}

function rebuildSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => (builds = builds.then(rebuild)), SETTLE_MS);
}

async function compileOnSave(config: typeof games): Promise<void> {
  const logger = createNodeLogger();
  const loaded = await loadConfig({
    config: { ...config, rootDir: process.cwd(), watch: true, validateTypes: false },
    sys: createNodeSys({ process, logger }),
    logger,
  });
  const stencil = await (await createCompiler(loaded.config)).createWatcher();
  stencil.on('buildStart', () => compiled.delete(config));
  stencil.on('buildFinish', ({ hasError }) => {
    if (!hasError) compiled.add(config);
    rebuildSoon();
  });
  await stencil.start();
}

for (const folder of OUTSIDE_STENCIL) watch(folder, { recursive: true }, rebuildSoon);
// Stencil catches these, and would leave the server and the watchers running.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());
await Promise.all(CONFIGS.map(compileOnSave));
