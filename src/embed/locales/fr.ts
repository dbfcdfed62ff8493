import type { Texts } from '../../platform/translate';
import type { PageKey } from './en';

export const fr: Texts<PageKey> = {
  fullScreen: 'Plein écran',
  leaveFullScreen: 'Quitter',
  finish: { one: 'Termine {count} partie', other: 'Termine {count} parties' },
  win: { one: 'Gagne {count} partie', other: 'Gagne {count} parties' },
  puzzles: { one: 'Résous {count} défi', other: 'Résous {count} défis' },
  progress: '{goal} : {done} sur {total}',
  complete: '{goal} : réussi !',
  noLms: 'Aucun cours trouvé. Tu peux jouer, mais rien n’est enregistré.',
  browsing: 'C’est un aperçu. Rien n’est enregistré.',
  failing: 'Ton travail n’arrive pas à l’école. Préviens ton professeur.',
};
