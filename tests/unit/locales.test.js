import { LANGUAGES } from '../../src/core/languages';
import { translator } from '../../src/core/translate';
import * as english from '../../src/locales/en';

const load = async (section, lang) => (await import(`../../src/locales/${lang}`))[section];
const placeholders = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, text]) => [key, [...new Set((text.other ?? text).match(/{\w+}/g))].sort()]),
  );

test.each(Object.keys(english))('every language of %s has the keys and placeholders of English', async (section) => {
  for (const lang of Object.keys(LANGUAGES)) {
    expect(placeholders(await load(section, lang))).toEqual(placeholders(await load(section, 'en')));
  }
});

test('plurals follow the language', async () => {
  const t = translator('ar', [await load('embedPage', 'ar')]);
  expect([1, 2, 3, 11].map((count) => t('finish', { count }))).toEqual([
    'أكمل لعبة واحدة',
    'أكمل لعبتين',
    'أكمل 3 ألعاب',
    'أكمل 11 لعبة',
  ]);
});
