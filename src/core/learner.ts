// How a pupil is named in the keys of her saves.
import { tidyId } from './typed-text';

const PICTURE = 'Profile ';

export function pictureId(picture: string): string {
  return PICTURE + picture;
}

/** A host's `learner`. One that reads like a picture's id gets a space in front, which no tidied text has. */
export function learnerId(learner: unknown): string {
  const id = tidyId(learner);
  return id.startsWith(PICTURE) ? ` ${id}` : id;
}

/** The id under which all spellings of a learner once shared a save. An id without letters has no other spelling. */
export function sharedId(id: string): string | undefined {
  const lower = id.trim().toLowerCase();
  return id.startsWith(PICTURE) || (lower === id && id === id.toUpperCase()) ? undefined : lower;
}
