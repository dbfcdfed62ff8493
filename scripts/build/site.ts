import { cpSync, readdirSync } from 'node:fs';
import { classicScript } from './bundles';
import { write } from './files';
import { GAMES } from './games';

/** www/ as it is, each of its top-level scripts bundled, and the games beside them. */
export async function buildSite(): Promise<void> {
  cpSync('www', 'site', { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
  for (const file of readdirSync('www').filter((name) => name.endsWith('.ts'))) {
    write(`site/${file.replace(/ts$/, 'js')}`, await classicScript(`import './www/${file}';`));
  }
  for (const { tag } of GAMES) cpSync(`dist/${tag}.js`, `site/${tag}.js`);
  for (const folder of ['embed', 'locales', 'scorm']) {
    cpSync(`dist/${folder}`, `site/${folder}`, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  }
  cpSync('dist/lounge.js', 'site/lounge.js');
  // The lounge server serves this copy, also from an installed package.
  cpSync('site', 'dist/site', { recursive: true });
}
