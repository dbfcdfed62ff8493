// A friend's puzzle opens in a save of its own, so that it never meets a game under way or counts as homework.
import { seedFrom } from './random';

const endingFor = (puzzle: string): string => `friend-${seedFrom(puzzle)}`;

/** `home` is the key of the class's activity, if it has one. */
export function friendKey(home: string | null, puzzle: string): string {
  return `${home ?? ''}${endingFor(puzzle)}`;
}

/** Undefined for a key that was not made for this puzzle. */
export function homeKeyOf(key: string, puzzle: string): string | undefined {
  return key.endsWith(endingFor(puzzle)) ? key.slice(0, -endingFor(puzzle).length) : undefined;
}
