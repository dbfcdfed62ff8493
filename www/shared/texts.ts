// The words that children see on the whiteboard and on paper.
import FOUR_TEXTS from 'locales:frame+twoPlayers+fourStrength';
import KIT_TEXTS from 'locales:kit';
import { LANGUAGES, nearestLanguage } from '../../src/core/languages';
import { isRightToLeft, translator, type Translate } from '../../src/core/translate';
import type { TextKey } from '../../src/games/four-strength/texts';
import type { KitKey } from '../../src/locales/section';

export interface Texts {
  lang: string;
  dir: 'ltr' | 'rtl';
  t: Translate<KitKey | TextKey>;
  /** As in "3 or 6". */
  either(columns: number[]): string;
}

export function textsIn(asked: string | null | undefined): Texts {
  const lang = nearestLanguage(asked ?? '', Object.keys(LANGUAGES)) ?? 'en';
  return {
    lang,
    dir: isRightToLeft(lang) ? 'rtl' : 'ltr',
    t: translator(lang, [KIT_TEXTS[lang], FOUR_TEXTS[lang]]),
    either: (columns) => new Intl.ListFormat(lang, { type: 'disjunction' }).format(columns.map(String)),
  };
}

export function languageOptions(): HTMLOptionElement[] {
  return Object.entries(LANGUAGES).map(([lang, name]) => Object.assign(new Option(name, lang), { lang }));
}
