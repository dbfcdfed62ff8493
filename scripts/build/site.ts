import { cpSync, readdirSync } from 'node:fs';
import { ANIMALS, coachOf, faceOf } from '../../src/art/animals';
import { OUTLINE, type Drawing } from '../../src/art/drawing';
import { classicScript } from './bundles';
import { write } from './files';
import { GAMES } from './games';

function attributes(values: object): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${value}"`))
    .join(' ');
}

function svgFile({ viewBox, shapes }: Drawing): string {
  const paths = shapes.map((shape) => `<path ${attributes(shape)}/>`).join('');
  return `<svg ${attributes({ xmlns: 'http://www.w3.org/2000/svg', viewBox, ...OUTLINE })}>${paths}</svg>`;
}

/** www/ as it is, each of its top-level scripts bundled, and the games and their pictures beside them. */
export async function buildSite(): Promise<void> {
  cpSync('www', 'site', { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
  for (const file of readdirSync('www').filter((name) => name.endsWith('.ts'))) {
    write(`site/${file.replace(/ts$/, 'js')}`, await classicScript(`import './www/${file}';`));
  }
  write('site/coach.svg', svgFile(coachOf('happy')));
  write('site/rabbit.svg', svgFile(faceOf(ANIMALS.rabbit)));
  // For Safari on a macOS before 11, which cannot show the lighter WebP files.
  cpSync('docs/pictures', 'site/pictures', { recursive: true });
  for (const { tag } of GAMES) cpSync(`dist/${tag}.js`, `site/${tag}.js`);
  for (const folder of ['embed', 'locales', 'scorm']) {
    cpSync(`dist/${folder}`, `site/${folder}`, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  }
  cpSync('dist/lounge.js', 'site/lounge.js');
  // The lounge server serves this copy, also from an installed package.
  cpSync('site', 'dist/site', { recursive: true });
}
