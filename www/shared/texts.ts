// The words that children see on the whiteboard and on paper.
import FOUR_TEXTS from 'locales:frame+twoPlayers+fourStrength';
import KIT_TEXTS from 'locales:kit';
import { boardWords, type BoardWords } from '../../src/board/contents';
import { columnOf, rowOf } from '../../src/board/geometry';
import { LANGUAGES, nearestLanguage } from '../../src/core/languages';
import { isRightToLeft, translator, type Translate } from '../../src/core/translate';
import type { TextKey } from '../../src/games/four-strength/texts';
import type { KitKey } from '../../src/locales/section';
import type { Solution } from './solution';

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

export function answerInWords({ t, either }: Texts, { skill, columns, gifts }: Solution): string {
  const words = { skill: t(skill ?? 'soundMoves'), columns: either(columns) };
  return gifts ? t('giftIs', { ...words, gifts: either(gifts) }) : t('answerIs', words);
}

/** What a screen reader says of a board that has no players, only stars and rings. */
export function wordsOnBoard({ t }: Texts, marks: number[] = []): BoardWords {
  const marked = marks.map((cell) => t('cell', { column: columnOf(cell), row: rowOf(cell), content: t('isMarked') }));
  return {
    ...boardWords(t, ['', '']),
    board: [t('board'), ...marked].join('. '),
    coin1: t('side1'),
    coin2: t('side2'),
  };
}
