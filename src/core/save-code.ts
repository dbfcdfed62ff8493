import { isRefused, type Result } from './errors';
import type { Game, GameTypes } from './game';
import { isCount } from './json';
import { matchCodec, type Match } from './match';
import { progressCodec, scoresCodec } from './migrate';
import type { Rows } from './rows';
import { parseRecord, printRecord, type Codec } from './saved-record';
import type { Tally } from './tally';
import { parseCode, printCode, refuseCode } from './text-code';

/** How one game writes its save codes. Old codes depend on both fields: only ever append to `words`. */
export interface SaveCodeStyle {
  kind: string;
  /** Up to 32 pieces of JSON that the game's saves often hold. */
  words: string[];
}

// To keep codes short, these 28 pieces take one symbol each. Other characters and a game's words take two.
const COMMON = [
  ...'0123456789,}]\n',
  ...'": ," {"format":1," id":" ","setup":{" "},"moves":[ totals":{" },"counted":[" "," "]} canceled finished won true'.split(
    ' ',
  ),
];
const ASCII = Array.from({ length: 96 }, (_, index) => String.fromCharCode(32 + index));

function pack(text: string, words: string[]): number[] {
  const pieces = [...COMMON, ...ASCII, ...words];
  const symbols: number[] = [];
  let rest = text.replace(/[^ -~\n]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  while (rest) {
    const piece = pieces.reduce((best, next) => (next.length > best.length && rest.startsWith(next) ? next : best), '');
    const rare = pieces.indexOf(piece) - COMMON.length;
    symbols.push(...(rare < 0 ? [rare + COMMON.length] : [COMMON.length + (rare >> 5), rare & 31]));
    rest = rest.slice(piece.length);
  }
  return symbols;
}

function unpack(symbols: number[], words: string[]): Result<string> {
  const rare = [...ASCII, ...words];
  let text = '';
  for (let at = 0; at < symbols.length; at++) {
    const piece = COMMON[symbols[at]] ?? rare[(symbols[at] - COMMON.length) * 32 + symbols[++at]];
    if (piece === undefined) return refuseCode('code-newer');
    text += piece;
  }
  return text;
}

/** What a code carries, one record a line. */
export interface Carried<T extends GameTypes> {
  match?: Match<T>;
  scores?: Tally;
  rows?: Rows;
  /** For each of the game's settings, the place of its value. */
  settings?: number[];
}

const settingsCodec: Codec<number[]> = {
  print: (set) => ({ set }),
  parse: ({ set }) => (Array.isArray(set) && set.every(isCount) ? set : undefined),
};

function codecsOf<T extends GameTypes>(game: Game<T>): [name: keyof Carried<T>, codec: Codec<unknown>][] {
  return [
    ['match', matchCodec(game)],
    ['scores', scoresCodec(game)],
    ['rows', progressCodec],
    ['settings', settingsCodec],
  ];
}

export function printSaveCode<T extends GameTypes>(game: Game<T>, style: SaveCodeStyle, saved: Carried<T>): string {
  const { scores } = saved;
  const carried = { ...saved, scores: scores && { totals: scores.totals, counted: scores.counted.slice(-1) } };
  const lines = codecsOf(game).map(([name, codec]) => (carried[name] ? printRecord(codec, carried[name]) : ''));
  return printCode(style.kind, pack(lines.join('\n'), style.words));
}

export function readSaveCode<T extends GameTypes>(
  game: Game<T>,
  style: SaveCodeStyle,
  code: unknown,
): Result<Carried<T>> {
  const symbols = parseCode(style.kind, code);
  const text = isRefused(symbols) ? symbols : unpack(symbols, style.words);
  if (isRefused(text)) return text;
  const lines = text.split('\n');
  const codecs = codecsOf(game);
  if (lines.length > codecs.length) return refuseCode('code-newer');

  const carried: Record<string, unknown> = {};
  for (const [name, codec] of codecs) {
    const line = lines.shift();
    const parsed = line ? parseRecord(codec, line) : {};
    if (typeof parsed === 'string') return refuseCode(parsed === 'save-newer' ? 'code-newer' : 'code-invalid');
    carried[name] = parsed.value;
  }
  return carried;
}
