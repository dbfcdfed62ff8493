import { build, type Metafile } from 'esbuild';
import { chmodSync, cpSync } from 'node:fs';
import { LOUNGE_LIBRARIES } from './bundles';
import { write } from './files';
import { localeTables } from './locales';
import { SCRIPT_TARGET } from './targets';

export async function buildLoungeClient(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ['.build/pages/fs-lounge.js'],
    outfile: 'dist/lounge.js',
    bundle: true,
    minify: true,
    target: SCRIPT_TARGET,
    ...LOUNGE_LIBRARIES,
    inject: ['scripts/build/array-from.ts'],
    plugins: [localeTables],
    metafile: true,
  });
  write('dist/esm/lounge.js', `import '../lounge.js';\n`);
  return metafile;
}

/** A script that runs with no dependency installed. */
export async function buildLoungeServer(): Promise<Metafile> {
  const outfile = 'dist/lounge-server.cjs';
  const { metafile } = await build({
    entryPoints: ['src/lounge/server/main.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    minify: true,
    // For stack traces that can be read.
    keepNames: true,
    // For stack traces that point somewhere.
    lineLimit: 200,
    external: ['@pm2/io'],
    banner: { js: '#!/usr/bin/env node' },
    // Colyseus quotes an import in a warning, so without this, tools that guess the format take it for an ES module.
    footer: { js: 'module.exports = {};' },
    logLevel: 'error',
    metafile: true,
  });
  // SQLite loads this from beside the script.
  cpSync('node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm', 'dist/node-sqlite3-wasm.wasm');
  chmodSync(outfile, 0o755);
  return metafile;
}
