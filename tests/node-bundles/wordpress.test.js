import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { GAME_FORMS } from '../../www/teacher/games';

// Only its labels are used here, and its JSX needs Stencil's compiler.
jest.mock('../../www/shared/controls', () => ({}));

const TAGS = [...Object.keys(GAME_FORMS), 'four-strength-board'];
const zip = readFileSync('dist/wordpress/four-strength.zip');
const files = unzipSync(zip);
const text = (name) => Buffer.from(files[`four-strength/${name}`]).toString();
const known = JSON.parse(text('elements.json'));

test("the plugin is one folder with one PHP file, of this version, within PHP's usual upload limit", () => {
  const paths = Object.keys(files);
  expect(paths.filter((path) => !path.startsWith('four-strength/'))).toEqual([]);
  expect(paths.filter((path) => path.endsWith('.php'))).toEqual(['four-strength/four-strength.php']);
  expect(text('four-strength.php')).toContain(` * Version: ${JSON.parse(readFileSync('package.json')).version}\n`);
  expect(zip.length).toBeLessThan(2 * 1024 * 1024);
  expect(readFileSync('site/wordpress/four-strength.zip').equals(zip)).toBe(true);
});

test.each(TAGS)('it has a shortcode for <%s>, with its script, its languages and the lounge', (tag) => {
  expect(text('four-strength.php')).toContain(`'${tag}'`);
  expect([...known.languages].sort()).toEqual(['ar', 'de', 'es', 'fr']);
  for (const file of [`${tag}.js`, 'lounge.js', ...known.languages.map((lang) => `locales/${tag}.${lang}.js`)])
    expect(text(file) === readFileSync(`dist/${file}`, 'utf8')).toBe(true);
  expect(known.attributes[tag]).toEqual(expect.arrayContaining(['lang', 'theme']));
  expect(known.attributes[tag].filter((name) => /^(on|style$)/.test(name))).toEqual([]);
});

test.each(Object.entries(GAME_FORMS))("it takes every option that the teacher's page has for <%s>", (tag, form) => {
  expect([...known.attributes[tag], ...known.variables]).toEqual(
    expect.arrayContaining(['storage-key', ...form.fields.map(({ name }) => name)]),
  );
});
