import type { Texts } from '../../core/translate';
import type { PageKey } from './en';

export const fr: Texts<PageKey> = {
  fullScreen: 'Plein écran',
  leaveFullScreen: 'Quitter',
  finish: { one: 'Termine {count} partie', other: 'Termine {count} parties' },
  win: { one: 'Gagne {count} partie', other: 'Gagne {count} parties' },
  puzzles: { one: 'Résous {count} défi', other: 'Résous {count} défis' },
  lessons: { one: 'Termine {count} leçon', other: 'Termine {count} leçons' },
  progress: '{goal} : {done} sur {total}',
  complete: '{goal} : réussi !',
  noLms: 'Aucun cours trouvé. Tu peux jouer, mais rien n’est enregistré.',
  browsing: 'C’est un aperçu. Rien n’est enregistré.',
  failing: 'Ton travail n’arrive pas à l’école. Préviens ton professeur.',
  sending: 'Envoi de ton travail…',
  notSent: 'Pas encore envoyé. Garde cette page ouverte.',
  damaged: 'Ton ancien travail n’a pas pu être ouvert.',
  superseded: 'C’est ouvert dans une autre fenêtre. Joue là-bas, ou recharge cette page.',
  handIn: 'Rendre',
  handedIn: 'C’est rendu ! Tu peux fermer cette page.',
  notHandedIn: 'Ça n’a pas marché. Essaie encore.',
};
