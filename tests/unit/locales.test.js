import { readdirSync } from 'node:fs';
import { tableName } from '../../scripts/build/locales';
import { LANGUAGES } from '../../src/core/languages';
import { translator } from '../../src/core/translate';

const folders = [
  '../www',
  'embed',
  'lounge/client',
  'platform',
  ...readdirSync('src/games').map((tag) => `games/${tag}`),
];
const load = async (folder, lang) => (await import(`../../src/${folder}/locales/${lang}`))[tableName(lang)];
const placeholders = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, text]) => [key, [...new Set((text.other ?? text).match(/{\w+}/g))].sort()]),
  );

test.each(folders)('every language of %s has the keys and placeholders of English', async (folder) => {
  for (const lang of Object.keys(LANGUAGES)) {
    expect(placeholders(await load(folder, lang))).toEqual(placeholders(await load(folder, 'en')));
  }
});

test('plurals follow the language', async () => {
  const t = translator('ar', [await load('embed', 'ar')]);
  expect([1, 2, 3, 11].map((count) => t('finish', { count }))).toEqual([
    'أكمل لعبة واحدة',
    'أكمل لعبتين',
    'أكمل 3 ألعاب',
    'أكمل 11 لعبة',
  ]);
});
