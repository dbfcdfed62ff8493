import type { en } from './en';

export const ar: typeof en = { tooOld: 'هذا المتصفح أقدم من أن يشغّل هذه اللعبة.' };
