import type { CommonProps } from '../../platform/common-options';
import type { OptionReader } from '../../platform/option-reader';
import { RULES } from './model/board';
import { LEVELS } from './model/game';

export interface Props extends CommonProps {
  rules?: string;
  player1Name?: string;
  player2Name?: string;
  opponent?: string;
  level?: number | string;
  computerPlays?: number | string;
}

export type Opponent = 'human' | 'computer';

/** What a player may change in Settings, by attribute, with the values that each takes. */
export const SETTINGS = {
  rules: RULES,
  opponent: ['human', 'computer'] as Opponent[],
  level: LEVELS.map(String),
  'computer-plays': ['2', '1'],
};

export type Setting = keyof typeof SETTINGS;

export interface HostOptions {
  settings: Record<Setting, string>;
  names: string[];
}

export function readOptions(read: OptionReader, props: Props): HostOptions {
  return {
    settings: {
      rules: read.choice('rules', props.rules, RULES),
      opponent: read.choice('opponent', props.opponent, SETTINGS.opponent),
      level: String(read.wholeNumber('level', props.level, 1, LEVELS.length, 2)),
      'computer-plays': read.choice('computer-plays', props.computerPlays, SETTINGS['computer-plays']),
    },
    names: [read.name('player-1-name', props.player1Name), read.name('player-2-name', props.player2Name)],
  };
}
