import type { Result } from '../../core/errors';
import type { Match } from '../../core/match';
import type { Rows } from '../../core/rows';
import type * as runtime from '../../runtime/app';
import type { Opponent } from '../../runtime/seats';
import type { Switch } from '../../runtime/options';
import type { Choice } from '../../runtime/snapshot';
import type { Chance } from './coach/chance';
import type { Advice } from './coach/hint';
import type { ListedPuzzle } from './coach/puzzle-list';
import type { Story } from './coach/story';
import type { AnswerDetail, MoveDetail, StateDetail } from './events';
import type { TextKey } from './locales/en';
import type { Player, Rules } from './model/board';
import type { FourStrengthTypes, Level } from './model/game';
import type { Position } from './model/position';
import type { GameState } from './model/public-state';
import type { Options, Props } from './options';
import type { thoughts } from './thoughts';

/** A hint for one position, in three steps: a question, where to look, and the answer. */
export interface Hint {
  step: number;
  advice?: Advice;
}

/** The saved game. */
export interface MatchPlay {
  kind: 'game';
  hint?: Hint;
  /** Diagonals that did not count. */
  dotted?: number[][];
}

/** A move that would lose at once, shown so that the child can find out why. */
export interface ThinkAhead {
  kind: 'think-ahead';
  column: number;
  pointed?: number;
}

/** One try at one puzzle. */
export interface PuzzleTry {
  kind: 'puzzle';
  puzzle: ListedPuzzle;
  from: Position;
  /** Missing in a teacher's position that turns on no one skill. */
  chance?: Chance;
  position: Position;
  /** The right columns now. They are missing until search has found them. */
  answers?: number[];
  hint?: Hint;
  result?: 'right' | 'wrong';
  playedOutFrom?: number;
}

/** Steps through the finished game. It starts at the turning point, once search has found the story. */
export interface LookBack {
  kind: 'look-back';
  story?: Story;
  at?: number;
}

/** Plays on from a past position. Nothing of it is saved or counted. */
export interface Practice {
  kind: 'practice';
  from: Position;
  position: Position;
  lookBack: LookBack;
}

/** What has the board. */
export type Activity = MatchPlay | ThinkAhead | PuzzleTry | LookBack | Practice;

/** A person's move that My progress has yet to look at. */
export interface UnjudgedMove {
  position: Position;
  moment: number;
  column: number;
  helped: boolean;
}

export interface Ui {
  activity: Activity;
  /** The board as the activity found it. Its coins are at rest; later ones fall in. */
  settled: Position;
  columnFull?: boolean;
  unjudged: UnjudgedMove[];
}

export type OwnIntent =
  | { type: 'press' | 'reply'; column: number }
  | { type: 'begin'; activity: Activity }
  | { type: 'open-puzzles'; among: ListedPuzzle[] }
  | { type: 'hint' | 'anyway' | 'judge' }
  | { type: 'undo'; from: Match<FourStrengthTypes> }
  | { type: 'play-level'; level?: Level }
  /** An activity has moved on by a step, or by what search found. */
  | { type: 'show'; activity: Activity }
  | { type: 'advised'; advice: Advice };

/** What an activity shows. */
export interface Moment extends runtime.GameScene<Intent> {
  position: Position;
  names: Record<Player, string>;
  /** The side that the computer has on this board. */
  computer?: Player;
  /** Whose coin stands beside the status. */
  player?: Player | null;
  /** The board takes a press now. */
  open?: boolean;
  canceled?: boolean;
  /** The child has just beaten the computer. */
  medal?: boolean;
  /** What a solved puzzle has earned. */
  stars?: number;
  /** Cells to look at, and the cell that an arrow points to. */
  look?: number[];
  point?: number;
  /** Coins after this many fall one by one, as a line of play. */
  playedOutFrom?: number;
  dotted?: number[][];
}

/** The settings on offer. */
export interface Settings {
  opponent?: Choice<Opponent>;
  level?: Choice;
  computerPlays?: Choice;
  rules?: Choice<Rules>;
  thinkAhead?: Choice<Switch>;
  /** What was chosen starts with the next game. */
  waits?: boolean;
}

export interface Scene extends Moment {
  settled: Position;
  level?: Level;
  kind: Activity['kind'];
  /** Each side's wins against this opponent. */
  wins: Record<Player, number | undefined>;
  /** Says where the stars earned under the other rules have gone. */
  otherStars?: string;
  scoreNames: Record<Player, string>;
  learnerName: string;
  rows: Rows;
  puzzles: ListedPuzzle[];
  settings: Settings;
}

export interface FourStrength {
  game: FourStrengthTypes;
  props: Props;
  options: Options;
  ui: Ui;
  intent: OwnIntent;
  scene: Scene;
  textKey: TextKey;
  searches: typeof thoughts;
  state: GameState;
  move: Omit<MoveDetail, keyof StateDetail>;
  events: { 'fs-answer': Omit<AnswerDetail, 'game'> };
}

export type Intent = runtime.CommonIntent | OwnIntent;
export type Snapshot = runtime.Snapshot<FourStrength>;
export type Update = runtime.Update<FourStrength>;
export type Task = runtime.Task<FourStrength>;

/** The plain functions of one kind of activity. */
export interface ActivityRules<Kind extends Activity> {
  moment(snapshot: Snapshot, activity: Kind): Moment;
  /** A column pressed while the board is open. */
  press?(snapshot: Snapshot, activity: Kind, column: number): Result<Update>;
  /** What asking for a hint changes in the save. */
  noteHint?(snapshot: Snapshot, activity: Kind): Update;
  tasks?(snapshot: Snapshot, activity: Kind): Task[];
  /** `getState()` and `play()` mean this activity, not the saved game. */
  ownsBoard?: true;
}
