import { build, type Metafile } from 'esbuild';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { write } from './files';

/** The licence of each package that went into a bundle. */
function licences(...metafiles: Metafile[]): string {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => /(?<=^|:)node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}`;
  });
  return `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

/** The lounge's client and its server, each one file with no dependency. */
export async function buildLounge(): Promise<void> {
  const client = await build({
    entryPoints: ['src/lounge/client/element.ts'],
    outfile: 'dist/lounge.js',
    bundle: true,
    minify: true,
    target: ['es2022', 'safari16'],
    loader: { '.css': 'text' },
    metafile: true,
  });
  cpSync('dist/lounge.js', 'dist/esm/lounge.js');

  const outfile = 'dist/lounge-server.cjs';
  const server = await build({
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

  // Stencil's runtime is compiled in before bundling, and fflate is in the embed pages.
  const inGames = Object.fromEntries(
    ['@stencil/core', '@stencil/store', 'fflate', 'culori', 'uqr'].map((name) => [
      `node_modules/${name}/`,
      { bytes: 0, imports: [] },
    ]),
  );
  write('dist/THIRD-PARTY-LICENCES.txt', licences(client.metafile, server.metafile, { inputs: inGames, outputs: {} }));
}
