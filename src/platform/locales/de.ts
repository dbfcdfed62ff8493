import type { en } from './en';

export const de: typeof en = { tooOld: 'Dieser Browser ist zu alt für dieses Spiel.' };
