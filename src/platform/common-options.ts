import { NO_STORAGE } from '../core/save';
import type { SaveStorage } from '../core/saved-record';
import { tidyWord } from '../core/typed-text';
import type { Flag, OptionReader } from './option-reader';

export const THEMES = ['light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export const DEFAULT_STORAGE_KEY = 'default';

/** The properties that every game has, as the host set them. */
export interface CommonProps {
  storageKey?: string;
  noStorage?: Flag;
  noSettings?: Flag;
  theme?: string;
  strings?: object;
}

export interface CommonOptions {
  storage: SaveStorage;
  storageKey: string;
  learner: string;
  noSettings: boolean;
  theme: Theme;
}

// Merely naming localStorage throws in a sandboxed frame, so it is looked up on each call.
const LOCAL_STORAGE: SaveStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

export function readCommonOptions(read: OptionReader, props: CommonProps): CommonOptions {
  return {
    storage: read.flag('no-storage', props.noStorage) ? NO_STORAGE : LOCAL_STORAGE,
    storageKey: tidyWord(props.storageKey) || DEFAULT_STORAGE_KEY,
    learner: '',
    noSettings: read.flag('no-settings', props.noSettings),
    theme: read.choice('theme', props.theme, THEMES),
  };
}
