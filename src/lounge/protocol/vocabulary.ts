// What travels by id, so that each child reads it in their own language and nobody can type anything.
export const PHRASES = ['hello', 'letsPlay', 'goodLuck', 'niceOne', 'oops', 'oneMoment', 'goodGame', 'thanks'] as const;
export const ANIMALS = ['fox', 'owl', 'panda', 'tiger', 'koala', 'otter', 'zebra', 'dolphin'] as const;
export const WEAPONS = ['blackout', 'bang', 'wind', 'reversal'] as const;
export const LOUNGE_GAMES = ['four-strength', 'battle-tans'] as const;

export type Animal = (typeof ANIMALS)[number];
export type Phrase = (typeof PHRASES)[number];
export type Weapon = (typeof WEAPONS)[number];
export type LoungeGame = (typeof LOUNGE_GAMES)[number];

/** A pupil's nickname is this animal and their number. */
export function animalOf(id: number): Animal {
  return ANIMALS[id % ANIMALS.length];
}
