import type { en } from './en';

export const fr: typeof en = { tooOld: 'Ce navigateur est trop ancien pour ce jeu.' };
