import type { en } from './en';

export const es: typeof en = { tooOld: 'Este navegador es demasiado antiguo para este juego.' };
