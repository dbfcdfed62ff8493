import { refuse, type Result } from '../../core/errors';
import { parseJson } from '../../core/json';
import { tidy } from '../../core/typed-text';

/** About three times the largest legal list, indented by ten spaces a level. */
export const MAX_JSON_LENGTH = 500_000;

function withPlainQuotes(text: string): string {
  return text.replace(/[“”„]/g, '"');
}

/** A string, a word or number, or any other character. */
const TOKEN = /"(?:[^"\\]|\\.)*"|[\w.+-]+|\S/g;
const VALUE_STARTS = ['[', '{', 'value'];

/** Where text stops being JSON. `JSON.parse` names no place in Safari, so it judges only the single values. */
function offsetOfFault(text: string): number {
  const closers: string[] = [];
  let allowed = VALUE_STARTS;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const value = parseJson(token);
    const isName = typeof value === 'string' && allowed.includes('name');
    const kind = isName ? 'name' : value === undefined ? /^[[\]{}:,]$/.exec(token)?.[0] : 'value';
    if (!kind || !allowed.includes(kind)) return index;
    if (kind === '[' || kind === '{') closers.push(kind === '[' ? ']' : '}');
    if (kind === ']' || kind === '}') closers.pop();
    allowed = allowedAfter(kind, closers.at(-1));
  }
  return text.length;
}

function allowedAfter(kind: string, closer: string | undefined): string[] {
  if (kind === 'name') return [':'];
  if (kind === ':') return VALUE_STARTS;
  if (!closer) return [];
  const entry = closer === '}' ? ['name'] : VALUE_STARTS;
  if (kind === ',') return entry;
  return kind === '[' || kind === '{' ? [...entry, closer] : [',', closer];
}

/** Reads JSON, also as a word processor leaves it. A refusal names the line and column. */
export function readBossJson(text: string): Result<{ value: unknown }> {
  if (text.length > MAX_JSON_LENGTH)
    return refuse('invalid-bosses', `bosses must be at most ${MAX_JSON_LENGTH} characters.`);
  const value = parseJson(text) ?? parseJson(withPlainQuotes(tidy(text)));
  if (value !== undefined) return { value };

  const spaced = text.replace(/[^\S\r\n]|\p{Cf}/gu, ' ');
  // Curly quotes may wrap the names or stand inside them. The reading that gets further is the one meant.
  const offset = Math.max(offsetOfFault(spaced), offsetOfFault(withPlainQuotes(spaced)));
  const lines = spaced.slice(0, offset).split(/\r\n?|\n/);
  const where = `See line ${lines.length}, column ${lines.at(-1)!.length + 1}.`;
  return refuse('invalid-bosses', `bosses must be valid JSON, with no comments or trailing commas. ${where}`);
}
