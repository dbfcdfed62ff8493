import { cellAt, CELLS } from '../../../board/geometry';
import { quote, refuse, type Result } from '../../../core/errors';
import { tidyWord } from '../../../core/typed-text';

/** Room for every place, with generous spacing. */
const MAX_LENGTH = CELLS * 12;

/** The cells of places written as column-row from the bottom left: "3-1 6-1". */
export function readMarks(marks: unknown): Result<number[]> {
  const text = String(marks ?? '');
  if (text.length > MAX_LENGTH) return refuse('invalid-marks', `Marks are at most ${MAX_LENGTH} characters long.`);
  const places =
    tidyWord(text)
      .replace(/ ?- ?/g, '-')
      .match(/[^ ,;،]+/g) ?? [];
  const bad = places.find((place) => !/^[1-7]-[1-6]$/.test(place));
  if (bad)
    return refuse(
      'invalid-marks',
      `Mark ${quote(bad)} is not a column from 1 to 7 and a row from 1 to 6, as in "3-1".`,
    );
  return [...new Set(places)].map((place) => cellAt(Number(place[0]), Number(place[2])));
}
