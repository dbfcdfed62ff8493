import { tidy, withoutBullet } from '../../src/core/typed-text';

const MAX_NAME_LENGTH = 60;

/** A class list as it is typed or pasted, with a name on each line. */
export function readNames(typed: string, most: number): { names: string[]; fault?: string } {
  const names = typed
    .split('\n')
    .map((line) => tidy(withoutBullet(line)))
    .filter(Boolean);
  if (names.length > most) return { names, fault: `That is ${names.length} names. Print up to ${most} at a time.` };
  const tooLong = names.findIndex(({ length }) => length > MAX_NAME_LENGTH);
  if (tooLong < 0) return { names };
  return { names, fault: `Name ${tooLong + 1} has over ${MAX_NAME_LENGTH} letters. Give each name its own line.` };
}
