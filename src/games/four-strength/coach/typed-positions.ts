// Tells apart the positions that a teacher has written on one line.
import { isRefused, refuse, type Result } from '../../../core/errors';
import { tidyWord, withoutBullet } from '../../../core/typed-text';
import type { Rules } from '../model/board';
import { MAX_NOTATION_LENGTH, readOpenPosition } from '../model/notation';
import type { Position } from '../model/position';

/** Shorter groups of digits are single moves, or a move and its answer. */
const SHORTEST_POSITION = 3;

const UNCLEAR = refuse(
  'invalid-move',
  'it is unclear which digits belong together. Write each position without gaps, as in 4455, on a line of its own.',
);

/** In "4. 4. 5. 5." every number has a dot, so none of them numbers a list. */
const DOTTED_MOVES = /^(\d\d?\. ?)+\d?\d?\.?$/;

/** A line of a list, without its bullet or number. A list that has lost its line breaks gives several. */
export function itemsOf(typed: string): string[] {
  const line = tidyWord(typed);
  if (DOTTED_MOVES.test(line) && !/^\d+\. \d\d$|^\d+\. \d\.\d/.test(line)) return [line];
  const items = line.split(/ (?=•|\(?\d\d?[.)] (?:\d{3}|\p{L}))/u);
  return items.map((item) => tidyWord(withoutBullet(item))).filter(Boolean);
}

function holdsPosition(text: string): boolean {
  return text.replace(/\D/g, '').length >= SHORTEST_POSITION;
}

/** "4455, 3344" is two positions, and "4, 4, 5, 5" is one. */
export function splitPositions(item: string): Result<string[]> {
  for (const gap of [/[,،]/, ' ']) {
    const pieces = item.split(gap).map(tidyWord).filter(Boolean);
    if (pieces.length < 2 || !pieces.every(holdsPosition)) continue;
    const split = pieces.map(splitPositions);
    return split.find(isRefused) ?? (split as string[][]).flat();
  }
  const groups = item.match(/\d+/g) ?? [];
  // "44553 3" has only a stray space. In "1 4455" or "4455, 33", a group may be a list's number or another position.
  const unevenGaps = groups.slice(1).some(holdsPosition) || /\d{3} ?[,،] ?\d/.test(item);
  const numberedTurns = /\d\. \d/.test(item) && !DOTTED_MOVES.test(item);
  return unevenGaps || numberedTurns ? UNCLEAR : [item];
}

/** Reads the `position` option. */
export function readStart(typed: string, rules: Rules): Result<Position> {
  if (typed.length > MAX_NOTATION_LENGTH) return readOpenPosition(typed, rules);
  const split = itemsOf(typed).map(splitPositions);
  const positions = split.find(isRefused) ?? (split as string[][]).flat();
  if (isRefused(positions)) return refuse(positions.refused, 'write the moves without gaps, as in 4455.');
  return positions.length > 1
    ? refuse('invalid-move', `that reads as ${positions.length} positions. Give one, without gaps, as in 4455.`)
    : readOpenPosition(positions[0] ?? '', rules);
}
