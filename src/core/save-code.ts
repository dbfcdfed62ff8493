import type { GameTypes } from './game';
import type { Save } from './save';
import { parseRecord, printRecord } from './saved-record';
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

function unpack(symbols: number[], words: string[]): string {
  const rare = [...ASCII, ...words];
  let text = '';
  for (let at = 0; at < symbols.length; at++) {
    text += COMMON[symbols[at]] ?? rare[(symbols[at] - COMMON.length) * 32 + symbols[++at]] ?? refuseCode('code-newer');
  }
  return text;
}

/** Settings belong to the device, and stay behind. */
function carried(save: Save<GameTypes>): Save<GameTypes>['records'] {
  return save.records.filter((record) => record !== save.preferences);
}

export function printSaveCode(save: Save<GameTypes>, { kind, words }: SaveCodeStyle): string {
  const lines = carried(save).map((record) => {
    const scores = record === save.scores && save.scores.value;
    const value = scores ? { totals: scores.totals, counted: scores.counted.slice(-1) } : record.value;
    return value ? printRecord(record.codec, value) : '';
  });
  return printCode(kind, pack(lines.join('\n'), words));
}

/** Checks the whole code first. Returns the step that replaces the save with it. */
export function readSaveCode(save: Save<GameTypes>, { kind, words }: SaveCodeStyle, code: unknown): () => void {
  const lines = unpack(parseCode(kind, code), words).split('\n');
  const records = carried(save);
  if (lines.length > records.length) refuseCode('code-newer');
  const values = records.map(({ codec }, index) => {
    const parsed = lines[index] ? parseRecord(codec, lines[index]) : {};
    return typeof parsed === 'object'
      ? parsed.value
      : refuseCode(parsed === 'save-newer' ? 'code-newer' : 'code-invalid');
  });
  return () => records.forEach((record, index) => record.set(values[index]));
}
