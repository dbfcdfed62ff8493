import { isRefused, refuse, type Refused, type Result } from './errors';
import { tidy, tidyWord } from './typed-text';

// Crockford's base 32: no letter that looks like another, and one letter case.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_FORMAT = '1';
const LENGTH_SYMBOLS = 3;
const CHECK_SYMBOLS = 6;
// The largest prime that six symbols hold. Any one wrong symbol, or two swapped, changes the remainder.
const CHECK_MODULUS = 1073741789;

/** Two codes that share this many first symbols are taken for copies of one. */
const OPENING_SYMBOLS = 15;
const MAX_CODES_IN_TEXT = 20;

export const MAX_CODE_LENGTH = 30_000;

/** Developers get these; players get the text of the same key in their language. */
const CODE_PROBLEMS = {
  'code-invalid': 'That is not a code for this game.',
  'code-cut': 'Part of the code is missing.',
  'code-mistyped': 'The code has a typing mistake.',
  'code-too-long': 'The code is too long.',
  'code-newer': 'The code is from a newer version of the game.',
};

export type CodeProblem = keyof typeof CODE_PROBLEMS;

export function refuseCode(problem: CodeProblem): Refused {
  return refuse(problem, CODE_PROBLEMS[problem]);
}

function digits(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => (value >> (5 * place)) & 31);
}

function seal(body: number[]): number[] {
  const check = body.reduce((sum, symbol) => (sum * 37 + symbol + 1) % CHECK_MODULUS, 0);
  return [...digits(body.length, LENGTH_SYMBOLS), ...body, ...digits(check, CHECK_SYMBOLS)];
}

/** Writes numbers from 0 to 31 as a code that survives email and retyping. `kind` is three letters. */
export function printCode(kind: string, body: number[]): string {
  const symbols = seal(body).map((symbol) => ALPHABET[symbol]);
  return (kind + CODE_FORMAT + symbols.join('')).replace(/.{5}(?!$)/g, '$& ');
}

interface Word {
  typed: string;
  symbols: string;
  /** Its place among all the symbols of the text. */
  at: number;
}

function wordsOf(text: string): Word[] {
  // A link escapes the gaps in a code, and a mail filter's link escapes them again.
  const unescaped = tidy(text).replace(/%(25)*[\da-f]{2}/gi, ' ');
  let length = 0;
  return (unescaped.normalize('NFKC').match(/[\p{L}\p{Nd}]+/gu) ?? []).map((typed) => {
    const symbols = tidyWord(typed).toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1');
    length += symbols.length;
    return { typed, symbols, at: length - symbols.length };
  });
}

/** Reads the code that a text starts with. Its length says where it ends. */
function unseal(code: string): Result<number[]> {
  if (/[2-9]/.test(code.charAt(3))) return refuseCode('code-newer');
  const symbols = [...code.slice(4)].map((symbol) => ALPHABET.indexOf(symbol));
  const [low, middle, high] = symbols;
  const length = low + 32 * middle + 1024 * high;
  const body = symbols.slice(LENGTH_SYMBOLS, LENGTH_SYMBOLS + length);
  const isSealed = !body.includes(-1) && seal(body).every((symbol, at) => symbol === symbols[at]);
  if (code[3] === CODE_FORMAT && isSealed) return body;

  const present = symbols.slice(LENGTH_SYMBOLS, -CHECK_SYMBOLS);
  const onlyLengthIsWrong = seal(present).slice(LENGTH_SYMBOLS).join() === symbols.slice(LENGTH_SYMBOLS).join();
  return refuseCode(length <= present.length || onlyLengthIsWrong ? 'code-mistyped' : 'code-cut');
}

/** A code up to the first word that reads as prose, so that a signature cannot pass for the end of a cut code. */
function beforeProse([first, ...rest]: Word[]): string {
  const inCapitals = /^\p{Lu}{2}/u.test(first.typed);
  const prose = inCapitals ? /^(\p{Lu}?\p{Ll}+|\p{Lo}+)$/u : /^(\p{Lu}\p{Ll}+|\p{Lo}+)$/u;
  const end = rest.findIndex(({ typed }) => prose.test(typed));
  return [first, ...(end < 0 ? rest : rest.slice(0, end))].map(({ symbols }) => symbols).join('');
}

/** Finds the code in a text, which may be a whole message or a link. Of several, the first counts. */
export function parseCode(kind: string, text: unknown): Result<number[]> {
  if (typeof text !== 'string') return refuseCode('code-invalid');
  if (text.length > MAX_CODE_LENGTH) return refuseCode('code-too-long');
  const words = wordsOf(text);
  const all = words.map(({ symbols }) => symbols).join('');
  const starts = words
    .filter(({ at }) => all.startsWith(kind, at) && (at === 0 || /[1-9]/.test(all.charAt(at + kind.length))))
    .slice(0, MAX_CODES_IN_TEXT);

  const broken: string[] = [];
  for (const start of starts) {
    const body = unseal(all.slice(start.at));
    if (isRefused(body)) {
      broken.push(beforeProse(words.slice(words.indexOf(start))));
      continue;
    }
    // An older code, quoted further down, must not open in place of a broken one.
    const opening = all.slice(start.at, start.at + OPENING_SYMBOLS);
    const other = broken.find((code) => code.length >= OPENING_SYMBOLS && !code.startsWith(opening));
    return other ? unseal(other) : body;
  }
  const [longest] = broken.sort((a, b) => b.length - a.length);
  return longest ? unseal(longest) : refuseCode('code-invalid');
}
