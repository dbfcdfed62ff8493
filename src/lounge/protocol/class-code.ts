import { tidyWord } from '../../core/typed-text';

/** No vowels, so that no code spells a word, and nothing that looks like another symbol. */
export const CODE_SYMBOLS = '0123456789CDFHJKMNPRTVWX';
export const CODE_LENGTH = 7;

/** A class code as a child types it: any case, spaces or dashes, and letters for the digits they resemble. */
export function readClassCode(typed: string): string {
  const lookalikes: Record<string, string | undefined> = { O: '0', I: '1', L: '1', Z: '2', S: '5', G: '6', B: '8' };
  return [
    ...tidyWord(typed.slice(0, 60))
      .toUpperCase()
      .replace(/[^\p{L}\d]/gu, ''),
  ]
    .map((symbol) => lookalikes[symbol] ?? symbol)
    .join('');
}
