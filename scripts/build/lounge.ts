import { build, type Metafile } from 'esbuild';
import { chmodSync, cpSync } from 'node:fs';
import { localeTables } from './locales';
import { stylesAsText } from './styles';
import { SCRIPT_TARGET } from './targets';

export async function buildLoungeClient(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ['src/lounge/client/element.ts'],
    outfile: 'dist/lounge.js',
    bundle: true,
    minify: true,
    target: SCRIPT_TARGET,
    inject: ['scripts/build/array-from.ts'],
    plugins: [localeTables, stylesAsText],
    metafile: true,
  });
  cpSync('dist/lounge.js', 'dist/esm/lounge.js');
  return metafile;
}

/** One file that runs with no dependency installed. */
export async function buildLoungeServer(): Promise<Metafile> {
  const outfile = 'dist/lounge-server.cjs';
  const { metafile } = await build({
    entryPoints: ['src/lounge/server/main.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['@pm2/io'],
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'error',
    metafile: true,
  });
  chmodSync(outfile, 0o755);
  return metafile;
}
