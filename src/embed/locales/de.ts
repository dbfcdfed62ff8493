import type { Texts } from '../../platform/translate';
import type { PageKey } from './en';

export const de: Texts<PageKey> = {
  fullScreen: 'Vollbild',
  leaveFullScreen: 'Vollbild beenden',
  finish: { one: 'Beende {count} Spiel', other: 'Beende {count} Spiele' },
  win: { one: 'Gewinne {count} Spiel', other: 'Gewinne {count} Spiele' },
  puzzles: { one: 'Löse {count} Rätsel', other: 'Löse {count} Rätsel' },
  progress: '{goal}: {done} von {total}',
  complete: '{goal}: geschafft!',
  noLms: 'Kein Kurs gefunden. Du kannst spielen, aber nichts wird gespeichert.',
  browsing: 'Das ist eine Vorschau. Nichts wird gespeichert.',
  failing: 'Deine Arbeit kommt nicht in der Schule an. Sag es deiner Lehrkraft.',
};
