import { MAX_GOAL_COUNT, type Goal } from '../core/goal';
import { learnerId } from '../core/learner';
import type { Flag, OptionReader } from '../core/option-reader';
import type { Setting } from '../core/preferences';
import type { SaveStorage } from '../core/saved-record';
import { tidyWord } from '../core/typed-text';
import type { Room } from './room';

export const THEMES = ['light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export const CONTROLS = ['all', 'none'] as const;
export type Controls = (typeof CONTROLS)[number];

export const OFF_ON = ['off', 'on'] as const;
export type Switch = (typeof OFF_ON)[number];

export const DEFAULT_STORAGE_KEY = 'default';

/** A link that carries a save code, and its QR code where it fits one. */
export interface CodeLink {
  href: string;
  qr?: { size: number; path: string };
}

/** The properties that every game has, as the host set them. */
export interface CommonProps {
  storageKey?: string;
  noStorage?: Flag;
  noSettings?: Flag;
  controls?: string;
  theme?: string;
  strings?: object;
  learner?: string;
  profiles?: Flag;
  goal?: string;
  goalCount?: number | string;
  readAloud?: Flag;
  saveLink?: (code: string) => CodeLink;
  saveStorage?: SaveStorage;
  room?: Room;
  finished?: boolean;
}

export interface CommonOptions {
  noStorage: boolean;
  /** The host's own storage, in place of the browser's. */
  saveStorage?: SaveStorage;
  saveLink?: CommonProps['saveLink'];
  /** The lounge is showing this game. */
  room?: Room;
  storageKey: string;
  learner: string;
  noSettings: boolean;
  /** The host draws the buttons itself. */
  noControls: boolean;
  theme: Theme;
  profiles: boolean;
  goal: Goal;
  goalCount: number;
  /** The host set a goal, rather than leaving the default. */
  hasGoal: boolean;
  /** The LMS holds the goal as reached, whatever the save shows. */
  finished?: boolean;
  sound: Setting<Switch>;
  readAloud: Setting<Switch>;
}

/** `goals` are the ones that the game has. */
export function readCommonOptions(read: OptionReader, props: CommonProps, goals: readonly Goal[]): CommonOptions {
  return {
    noStorage: read.flag('no-storage', props.noStorage),
    saveStorage: props.saveStorage ?? undefined,
    saveLink: props.saveLink,
    room: props.room,
    finished: props.finished,
    storageKey: tidyWord(props.storageKey) || DEFAULT_STORAGE_KEY,
    learner: learnerId(props.learner),
    profiles: read.flag('profiles', props.profiles),
    goal: read.choice('goal', props.goal, goals),
    goalCount: read.wholeNumber('goal-count', props.goalCount, 1, MAX_GOAL_COUNT, 1),
    hasGoal: !!(tidyWord(props.goal) || tidyWord(props.goalCount)),
    noSettings: read.flag('no-settings', props.noSettings),
    noControls: read.choice('controls', props.controls, CONTROLS) === 'none',
    theme: read.choice('theme', props.theme, THEMES),
    sound: { name: 'sound', given: 'off', values: OFF_ON },
    readAloud: { name: 'read-aloud', given: read.flag('read-aloud', props.readAloud) ? 'on' : 'off', values: OFF_ON },
  };
}
