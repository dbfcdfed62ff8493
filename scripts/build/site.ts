import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { zipSync } from 'fflate';
import { ANIMALS, coachOf, faceOf } from '../../src/art/animals';
import { OUTLINE, type Drawing } from '../../src/art/drawing';
import { classicScript } from './bundles';
import { write } from './files';
import { BOARD, GAMES } from './games';
import { withImports } from './styles';

function attributes(values: object): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${value}"`))
    .join(' ');
}

function svgFile({ viewBox, shapes }: Drawing): string {
  const paths = shapes.map((shape) => `<path ${attributes(shape)}/>`).join('');
  return `<svg ${attributes({ xmlns: 'http://www.w3.org/2000/svg', viewBox, ...OUTLINE })}>${paths}</svg>`;
}

/** Stencil would wait for a frame, and a hand-in that opens in a background tab gets none. */
const DRAW_AT_ONCE = `import { setPlatformOptions } from './.build/pages/index.js';
  setPlatformOptions({ raf: (draw) => queueMicrotask(draw) });`;

const NAVIGATION = {
  'index.html': 'Games',
  'unit.html': 'Unit',
  'whiteboard.html': 'Whiteboard',
  'worksheets.html': 'Worksheets',
  'report.html': 'Report',
  'teacher.html': 'Make an activity',
  'class.html': 'Lounge',
};

function withNavigation(file: string): string {
  const links = Object.entries(NAVIGATION).map(
    ([href, label]) => `<a ${attributes({ href, 'aria-current': href === file ? 'page' : undefined })}>${label}</a>`,
  );
  return readFileSync(`www/${file}`, 'utf8').replace('</nav>', `${links.join(' ')}</nav>`);
}

/** The site in one folder of one zip, without its link to that zip. */
function zipSite(): Uint8Array {
  const paths = readdirSync('site', { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(`site/${path}`).isFile(),
  );
  const files = Object.fromEntries(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(`site/${path}`)]));
  files['index.html'] = Buffer.from(String(files['index.html']).replace(/<p id="site-zip">[^]*?<\/p>/, ''));
  return zipSync({ 'four-strength': files });
}

/** The pages and styles of www/, its scripts and page components bundled, and the games and their pictures beside them. */
export async function buildSite(): Promise<void> {
  for (const file of readdirSync('www')) {
    if (file.endsWith('.ts') && !file.endsWith('.d.ts'))
      write(`site/${file.replace(/ts$/, 'js')}`, await classicScript(`import './www/${file}';`));
    if (file.endsWith('.css')) write(`site/${file}`, await withImports(`www/${file}`));
    if (file.endsWith('.html')) write(`site/${file}`, withNavigation(file));
    if (/\.svg$|^pictures$/.test(file)) cpSync(`www/${file}`, `site/${file}`, { recursive: true });
  }
  for (const file of readdirSync('.build/pages').filter((name) => name.endsWith('-page.js')))
    write(`site/${file.replace('-page', '')}`, await classicScript(`import './.build/pages/${file}'; ${DRAW_AT_ONCE}`));
  write('site/coach.svg', svgFile(coachOf('happy')));
  write('site/rabbit.svg', svgFile(faceOf(ANIMALS.rabbit)));
  for (const { tag } of GAMES) {
    cpSync(`dist/${tag}.js`, `site/${tag}.js`);
    // For Safari on a macOS before 11, which cannot show the lighter WebP files.
    cpSync(`docs/pictures/${tag}.png`, `site/pictures/${tag}.png`);
    // For www/shared/download.ts.
    const page = JSON.stringify(readFileSync(`dist/embed/${tag}.html`, 'utf8'));
    write(`site/pages/${tag}.js`, `window.gamePages = { ...window.gamePages, '${tag}': ${page} };`);
  }
  for (const folder of ['embed', 'locales', 'scorm']) {
    cpSync(`dist/${folder}`, `site/${folder}`, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  }
  cpSync(`dist/${BOARD.tag}.js`, `site/${BOARD.tag}.js`);
  cpSync('dist/lounge.js', 'site/lounge.js');
  write('site/four-strength-site.zip', zipSite());
  // The lounge server serves this copy, also from an installed package.
  cpSync('site', 'dist/site', { recursive: true });
}
