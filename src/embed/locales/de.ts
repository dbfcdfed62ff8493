import type { Texts } from '../../core/translate';
import type { PageKey } from './en';

export const de: Texts<PageKey> = {
  fullScreen: 'Vollbild',
  leaveFullScreen: 'Vollbild beenden',
  finish: { one: 'Beende {count} Spiel', other: 'Beende {count} Spiele' },
  win: { one: 'Gewinne {count} Spiel', other: 'Gewinne {count} Spiele' },
  puzzles: { one: 'Löse {count} Rätsel', other: 'Löse {count} Rätsel' },
  lessons: { one: 'Beende {count} Lektion', other: 'Beende {count} Lektionen' },
  progress: '{goal}: {done} von {total}',
  complete: '{goal}: geschafft!',
  noLms: 'Kein Kurs gefunden. Du kannst spielen, aber nichts wird gespeichert.',
  browsing: 'Das ist eine Vorschau. Nichts wird gespeichert.',
  failing: 'Deine Arbeit kommt nicht in der Schule an. Sag es deiner Lehrkraft.',
  sending: 'Deine Arbeit wird gesendet …',
  notSent: 'Noch nicht gesendet. Lass diese Seite offen.',
  damaged: 'Deine alte Arbeit ließ sich nicht öffnen.',
  superseded: 'Das ist in einem anderen Fenster offen. Spiel dort weiter oder lade diese Seite neu.',
  handIn: 'Abgeben',
  handedIn: 'Abgegeben! Du kannst diese Seite schließen.',
  notHandedIn: 'Das hat nicht geklappt. Versuch es noch mal.',
};
