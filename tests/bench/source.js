import { buildSync } from 'esbuild';

/** Bundles source modules together and imports them, for figures that the package does not export. */
export function importSource(...paths) {
  const contents = paths.map((path) => `export * from './src/${path}';`).join('\n');
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    minifySyntax: true,
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
