/** What a browser that is too old shows in place of a game. Every drop-in has it in every language. */
export const en = { tooOld: 'This browser is too old for this game.' };
