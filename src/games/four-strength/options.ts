import { gameError, quote, type GameError } from '../../core/errors';
import { SCORINGS, type Scoring } from '../../core/goal';
import { FRIEND, type Strength } from '../../core/two-players';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../platform/common-options';
import type { Flag, OptionReader } from '../../platform/option-reader';
import { homeworkOf, type Homework } from './coach/homework';
import { PUZZLES_A_SKILL, readPuzzleList, type PuzzleList } from './coach/puzzle-list';
import { RULES, type Rules } from './model/board';
import { parseStart } from './model/notation';
import { LEVELS } from './model/game';

export interface Props extends CommonProps {
  lounge?: string;
  rules?: string;
  player1Name?: string;
  player2Name?: string;
  opponent?: string;
  level?: number | string;
  computerPlays?: number | string;
  position?: string;
  activity?: string;
  puzzles?: string;
  firstPuzzle?: number | string;
  scoring?: string;
  noHints?: Flag;
  noUndo?: Flag;
  thinkAhead?: Flag;
}

export type Opponent = 'human' | 'computer';
export type ActivityName = 'play' | 'puzzles';

/** What a player may change in Settings, by attribute, with the values that each takes. */
export const SETTINGS = {
  rules: RULES,
  opponent: ['human', 'computer'] as Opponent[],
  level: LEVELS.map(String),
  'computer-plays': ['2', '1'],
  'think-ahead': ['off', 'on'],
};

export type Setting = keyof typeof SETTINGS;

export interface HostOptions {
  settings: Record<Setting, string>;
  names: string[];
  /** The opponent that a goal asks for, if the host set one. */
  asked?: Strength;
  scoring: Scoring;
  firstPuzzle: number;
  onlyPuzzles: boolean;
  noHints: boolean;
  noUndo: boolean;
}

export function readOptions(read: OptionReader, props: Props): HostOptions {
  const opponent = read.choice('opponent', props.opponent, SETTINGS.opponent);
  const level = read.wholeNumber('level', props.level, 1, LEVELS.length, 2);
  return {
    asked: opponent === 'computer' ? level : tidyWord(props.opponent) === 'human' ? FRIEND : undefined,
    scoring: read.choice('scoring', props.scoring, SCORINGS),
    firstPuzzle: read.wholeNumber('first-puzzle', props.firstPuzzle, 1, PUZZLES_A_SKILL, 1),
    settings: {
      rules: read.choice('rules', props.rules, RULES),
      opponent,
      level: String(level),
      'computer-plays': read.choice('computer-plays', props.computerPlays, SETTINGS['computer-plays']),
      'think-ahead': read.flag('think-ahead', props.thinkAhead) ? 'on' : 'off',
    },
    onlyPuzzles: read.choice('activity', props.activity, ['play', 'puzzles']) === 'puzzles',
    noHints: read.flag('no-hints', props.noHints),
    noUndo: read.flag('no-undo', props.noUndo),
    names: [read.name('player-1-name', props.player1Name), read.name('player-2-name', props.player2Name)],
  };
}

/** The `position` and `puzzles` options. Checking them means replaying games, so it is done once for each value. */
export class TeacherContent {
  key = '';
  position?: string;
  list!: PuzzleList;
  /** With `goal="puzzles"`. */
  homework?: Homework;
  faults: GameError[] = [];

  read(props: Props, rules: Rules, first: number, count: number | undefined): this {
    const [position, list] = [props.position, props.puzzles].map((value) => String(value ?? ''));
    const key = [rules, position, list, first, count].join('|');
    if (key === this.key) return this;
    const start = parseStart(position, rules);
    this.key = key;
    this.list = readPuzzleList(list, rules, first);
    this.faults = this.list.faults;
    this.homework = count ? homeworkOf(this.list, count) : undefined;
    this.position = (typeof start === 'string' && start) || undefined;
    if (typeof start !== 'string')
      this.faults.push(gameError('invalid-position', `position=${quote(position)}: ${start.message}`));
    for (const { message } of this.faults) console.warn(`<four-strength>: ${message}`);
    return this;
  }
}
