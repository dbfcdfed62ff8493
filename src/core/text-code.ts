import { refuse, type Refused, type Result } from './errors';
import { tidyWord } from './typed-text';

// Crockford's base 32: no letter that looks like another, and one letter case.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_FORMAT = '1';
const LENGTH_SYMBOLS = 3;
const CHECK_SYMBOLS = 6;
// The largest prime that six symbols hold. Any one wrong symbol, or two swapped, changes the remainder.
const CHECK_MODULUS = 1073741789;

export const MAX_CODE_LENGTH = 30_000;

/** Developers get these; players get the text of the same key in their language. */
export const CODE_PROBLEMS = {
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

export function parseCode(kind: string, text: unknown): Result<number[]> {
  if (typeof text !== 'string') return refuseCode('code-invalid');
  if (text.length > MAX_CODE_LENGTH) return refuseCode('code-too-long');
  const code = tidyWord(text)
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (!code.startsWith(kind)) return refuseCode('code-invalid');
  if (/[2-9]/.test(code.charAt(3))) return refuseCode('code-newer');

  const symbols = [...code.slice(4)].map((symbol) => ALPHABET.indexOf(symbol));
  const body = symbols.slice(LENGTH_SYMBOLS, -CHECK_SYMBOLS);
  const sealed = seal(body);
  if (code[3] === CODE_FORMAT && sealed.join() === symbols.join()) return body;
  const [low, middle, high] = symbols;
  const whole =
    low + 32 * middle + 1024 * high <= body.length ||
    sealed.slice(LENGTH_SYMBOLS).join() === symbols.slice(LENGTH_SYMBOLS).join();
  return refuseCode(whole ? 'code-mistyped' : 'code-cut');
}
