import { MAX_GOAL_COUNT, type Goal } from '../core/goal';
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
  learner?: string;
  profiles?: Flag;
  goal?: string;
  goalCount?: number | string;
  saveStorage?: SaveStorage;
}

export interface CommonOptions {
  storage: SaveStorage;
  storageKey: string;
  learner: string;
  noSettings: boolean;
  theme: Theme;
  profiles: boolean;
  goal: Goal;
  goalCount: number;
  /** The host set a goal, rather than leaving the default. */
  hasGoal: boolean;
}

// Merely naming localStorage throws in a sandboxed frame, so it is looked up on each call.
const LOCAL_STORAGE: SaveStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** `goals` are the ones that the game has, and `profile` is the picture chosen, if any. */
export function readCommonOptions(
  read: OptionReader,
  props: CommonProps,
  goals: readonly Goal[],
  profile: string,
): CommonOptions {
  const profiles = read.flag('profiles', props.profiles);
  const keepsNothing = read.flag('no-storage', props.noStorage) || (profiles && !profile);
  return {
    storage: keepsNothing ? NO_STORAGE : (props.saveStorage ?? LOCAL_STORAGE),
    storageKey: tidyWord(props.storageKey) || DEFAULT_STORAGE_KEY,
    // Learners are lower case, so no host's name can meet a picture's.
    learner: profiles ? `Profile ${profile}` : tidyWord(props.learner),
    profiles,
    goal: read.choice('goal', props.goal, goals),
    goalCount: read.wholeNumber('goal-count', props.goalCount, 1, MAX_GOAL_COUNT, 1),
    hasGoal: !!(tidyWord(props.goal) || tidyWord(props.goalCount)),
    noSettings: read.flag('no-settings', props.noSettings),
    theme: read.choice('theme', props.theme, THEMES),
  };
}
