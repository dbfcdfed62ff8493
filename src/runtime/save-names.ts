import { pictureId, sharedId } from '../core/learner';
import type { CommonOptions } from './options';

export interface SaveNames {
  /** What the keys of the save's records begin with. */
  name: string;
  /** The same with the learner in lower case, where her save may still lie. */
  sharedName?: string;
  /** The name says whose save it is. */
  personal: boolean;
}

export function saveNamesOf(tag: string, options: CommonOptions, profile: string): SaveNames {
  const nameOf = (id: string): string => `${tag}:${JSON.stringify([options.storageKey, id])}`;
  const id = options.profiles ? pictureId(profile) : options.learner;
  const shared = sharedId(id);
  return { name: nameOf(id), sharedName: shared && nameOf(shared), personal: !!id };
}
