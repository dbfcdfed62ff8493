import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { posix } from 'node:path';
import { buildSync } from 'esbuild';
import { unzipSync } from 'fflate';
import { run } from '../support/install';
import { startLounge } from '../support/lounge';

const ZIP = 'four-strength-site.zip';
const hash = (content) => createHash('sha256').update(content).digest('hex');
const [tarball] = JSON.parse(run('.', 'npm', 'pack', '--dry-run', '--json', '--ignore-scripts'));
const packed = tarball.files.map(({ path }) => path);

test("the package's copy of the site repeats no other file of the package, and has no zip", () => {
  const inSite = (path) => path.startsWith('dist/site/');
  const others = new Set(packed.filter((path) => !inSite(path)).map((path) => hash(readFileSync(path))));
  expect(packed).toContain('dist/site/teacher.html');
  expect(
    packed.filter((path) => inSite(path) && (others.has(hash(readFileSync(path))) || /\.zip$/.test(path))),
  ).toEqual([]);
});

test("the README's links and pictures, and the changelog's, are in the package", () => {
  const text = readFileSync('README.md', 'utf8') + readFileSync('CHANGELOG.md', 'utf8');
  const links = [...text.matchAll(/(?:\]\(|<img src=")(?!https?:)([^#)"]+)/g)].map(([, path]) => posix.normalize(path));
  expect(links).toContain('CHANGELOG.md');
  expect(links.filter((path) => !packed.includes(path))).toEqual([]);
});

test.each(['four-strength', 'four-strength-board', 'kick-shot', 'match-battle', 'battle-tans', 'engine'])(
  "%s.js has a source map that leads to each function's own line",
  (name) => {
    const lines = readFileSync(`dist/esm/${name}.js`, 'utf8').trimEnd().split('\n');
    expect(lines.at(-1)).toBe(`//# sourceMappingURL=${name}.js.map`);
    const payload = JSON.parse(readFileSync(`dist/esm/${name}.js.map`, 'utf8'));
    const files = payload.sources.filter((_, index) => payload.sourcesContent[index] === null);
    expect(files.filter((source) => !packed.includes(posix.join('dist/esm', source)))).toEqual([]);
    const line = lines.findIndex((text) => text.startsWith('function tidy('));
    const { originalSource, originalLine } = new SourceMap(payload).findEntry(line, 'function '.length);
    const source = readFileSync(posix.join('dist/esm', originalSource), 'utf8');
    expect(source.split('\n')[originalLine]).toContain('function tidy(');
  },
);

test('a bundler that writes one file leaves the lounge out when told as the docs say', () => {
  const options = { entryPoints: ['dist/esm/four-strength.js'], bundle: true, write: false, metafile: true };
  const inputs = (external) => Object.keys(buildSync({ ...options, external }).metafile.inputs);
  expect(inputs([])).toContain('dist/lounge.js');
  expect(inputs(['./lounge.js'])).not.toContain('dist/lounge.js');
});

describe('the lounge server', () => {
  let lounge;
  beforeAll(async () => (lounge = await startLounge()));
  afterAll(() => lounge.stop());
  const get = (path, headers) => fetch(`${lounge.origin}/${path}`, { headers });
  const bytes = async (path) => new Uint8Array(await (await get(path)).arrayBuffer());
  const site = readdirSync('site', { recursive: true }).filter(
    (path) => path !== ZIP && statSync(`site/${path}`).isFile(),
  );

  test('serves every file of site/', async () => {
    expect(site).toEqual(
      expect.arrayContaining(['pages/kick-shot.js', 'pictures/kick-shot.png', 'embed/kick-shot.html', 'lounge.js']),
    );
    for (const path of site)
      expect([path, hash(await bytes(`${path}?v=1`))]).toEqual([path, hash(readFileSync(`site/${path}`))]);
  });

  test('serves the zip of the whole site, which does not link to itself', async () => {
    const zipped = unzipSync(await bytes(ZIP));
    expect(Object.keys(zipped).sort()).toEqual(site.map((path) => `four-strength/${path}`).sort());
    expect(Buffer.from(zipped['four-strength/index.html']).toString()).not.toContain(ZIP);
    const { headers } = await get(ZIP);
    expect(headers.get('content-type')).toBe('application/zip');
    expect((await get(ZIP, { 'if-none-match': headers.get('etag') })).status).toBe(304);
  });

  test.each([
    ['', 200],
    ['teacher', 200],
    ['embed/kick-shot', 200],
    ['lounge-server.cjs', 404],
    ['esm/engine.js', 404],
    ['pages/chess.js', 404],
  ])('answers /%s with %i', async (path, status) => expect((await get(path)).status).toBe(status));
});
