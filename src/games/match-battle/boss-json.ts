import { visit } from 'jsonc-parser';
import { refuse, type Result } from '../../core/errors';
import { parseJson } from '../../core/json';
import { tidy } from '../../core/typed-text';

/** About three times the largest legal list, indented by ten spaces a level. */
export const MAX_JSON_LENGTH = 500_000;

interface Place {
  offset: number;
  line: number;
  column: number;
}

function withPlainQuotes(text: string): string {
  return text.replace(/[“”„]/g, '"');
}

/** `JSON.parse` names no place in Safari, and no line in older Chrome. */
function firstFault(text: string): Place | undefined {
  let place: Place | undefined;
  const onError = (_: unknown, offset: number, __: number, line: number, column: number): void => {
    place ??= { offset, line: line + 1, column: column + 1 };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Thousands of open brackets overflow the stack.
  }
  return place;
}

/** Reads JSON, also as a word processor leaves it. A refusal names the line and column. */
export function readBossJson(text: string): Result<{ value: unknown }> {
  if (text.length > MAX_JSON_LENGTH)
    return refuse('invalid-bosses', `bosses must be at most ${MAX_JSON_LENGTH} characters.`);
  const value = parseJson(text) ?? parseJson(withPlainQuotes(tidy(text)));
  if (value !== undefined) return { value };

  const spaced = text.replace(/[^\S\r\n]|\p{Cf}/gu, ' ');
  // Curly quotes may wrap the names or stand inside them. The reading that gets further is the one meant.
  const [place] = [spaced, withPlainQuotes(spaced)]
    .flatMap((reading) => firstFault(reading) ?? [])
    .sort((a, b) => b.offset - a.offset);
  const where = place ? ` See line ${place.line}, column ${place.column}.` : '';
  return refuse('invalid-bosses', `bosses must be valid JSON, with no comments or trailing commas.${where}`);
}
