import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { bundle, classicScript } from '../../../scripts/build/bundles';
import { localeEntry, tablesEntry } from '../../../scripts/build/locales';
import { LANGUAGES, nearestLanguage } from '../../../src/core/languages';
import { translator } from '../../../src/core/translate';

test.each([
  ['pt-BR', 'pt-BR'],
  ['pt-br', 'pt-BR'],
  ['pt_BR', 'pt-BR'],
  ['pt', 'pt-BR'],
  ['pt-PT', 'pt-BR'],
  ['es-MX', 'es'],
  ['fr', 'fr'],
  ['fr-BE', 'fr'],
  ['FR-ca-x-school', 'fr-CA'],
  ['est', undefined],
  ['', undefined],
])('"%s" finds %s', (asked, found) => {
  expect(nearestLanguage(asked, ['en', 'es', 'fr-CA', 'fr', 'pt-BR'])).toBe(found);
});

test('the listed tags are spelled as BCP 47 spells them, and English is the first', () => {
  const tags = Object.keys(LANGUAGES);
  expect(Intl.getCanonicalLocales(tags)).toEqual(tags);
  expect(tags[0]).toBe('en');
});

describe('a language with a region builds', () => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'locales-'));
    writeFileSync(join(folder, 'pt-BR.ts'), `export const frame = { help: 'Ajuda' }, twoPlayers = {}, kickShot = {};`);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("into a game's locale script", async () => {
    const script = await classicScript(localeEntry('kick-shot', 'pt-BR', folder));
    const loaded = runInNewContext(`${script}; globalThis[Symbol.for('four-strength.locales')]`);
    expect(loaded).toEqual({ 'kick-shot.pt-BR': { help: 'Ajuda' } });
  });

  test('into the tables of the embed page and the lounge', async () => {
    const script = await bundle(tablesEntry(['frame'], ['pt-BR'], folder), { format: 'iife', globalName: 'tables' });
    expect(runInNewContext(`${script}; tables.default`)).toEqual({ 'pt-BR': { help: 'Ajuda' } });
  });
});

test('a text that falls back to English keeps its English plurals', () => {
  const t = translator('fr', [{ own: { one: 'un', other: 'des' } }], { missing: { one: 'star', other: 'stars' } });
  expect([t('own', { count: 0 }), t('missing', { count: 0 })]).toEqual(['un', 'stars']);
});
