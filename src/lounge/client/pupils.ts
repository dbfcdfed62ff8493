import { ANIMALS, faceOf, type Mood, type Species } from '../../art/animals';
import type { Drawing } from '../../art/drawing';
import { WILD_ANIMALS } from '../../art/wild-animals';
import type { Translate } from '../../core/translate';
import { animalOf, type Animal } from '../protocol/vocabulary';
import type { LoungeKey } from '../../locales/section';

export type Words = Translate<LoungeKey>;

const SPECIES: Record<Animal, Species> = { ...ANIMALS, ...WILD_ANIMALS };

/** The animal of a pupil's nickname, for children who know a picture sooner than a word. */
export function faceOfPupil(id: number, mood?: Mood): Drawing {
  return faceOf(SPECIES[animalOf(id)], mood);
}

export function nickname(t: Words, id: number): string {
  return `${t(animalOf(id))} ${id}`;
}
