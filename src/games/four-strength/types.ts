import type { Result } from '../../core/errors';
import type { Match } from '../../core/match';
import type { Rows } from '../../core/rows';
import type * as runtime from '../../runtime/app';
import type { Opponent } from '../../runtime/seats';
import type { Switch } from '../../runtime/options';
import type { Choice } from '../../runtime/snapshot';
import type { Attempt } from './activities/attempt';
import type { Chance } from './coach/chance';
import type { Question } from './check/question';
import type { CheckResult } from './check/record';
import type { Advice } from './coach/hint';
import type { Threat } from './coach/marks';
import type { ListedPuzzle } from './coach/ladder';
import type { Story } from './coach/story';
import type { AnswerDetail, MoveDetail, StateDetail } from './events';
import type { LessonId, Stage } from './lessons/lesson';
import type { TextKey } from './texts';
import type { Player, Rules } from './model/board';
import type { FourStrengthTypes, Level } from './model/game';
import type { Position } from './model/position';
import type { GameState } from './model/public-state';
import type { Options, Props } from './options';
import type { thoughts } from './thoughts';
import type { Step } from './unit/plan';
import type { Stop } from './unit/record';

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

/** One try at one puzzle of the map. */
export interface PuzzleTry {
  kind: 'puzzle';
  puzzle: ListedPuzzle;
  /** The week of the unit that it belongs to, from 0. */
  week?: number;
  attempt: Attempt;
  hint?: Hint;
}

/** One step of a lesson. */
export interface LessonPlay {
  kind: 'lesson';
  lesson: LessonId;
  at: number;
  /** The columns pointed at rightly. */
  found: number[];
  /** She has just pointed wrongly, or has had a wrong try at this step. */
  missed?: boolean;
  attempt?: Attempt;
  hint?: Hint;
  /** What follows the lesson, or skipping it. It is missing where there are only lessons. */
  then?: Activity;
}

/** Today's five. It has no attempt while the next puzzle is being made, or once all are solved. */
export interface DailyPlay {
  kind: 'daily';
  attempt?: Attempt;
  hint?: Hint;
}

/** One question of the check, or its result once `at` is past the last. */
export interface CheckPlay {
  kind: 'check';
  seed: number;
  rules: Rules;
  at: number;
  /** Missing while it is being made. */
  question?: Question;
  upcoming?: Question;
  /** The board with her answer on it. */
  played?: Position;
}

/** The unit's map, or the page of one of its weeks. */
export interface UnitHome {
  kind: 'unit';
  week?: number;
}

export type Trying = (PuzzleTry | LessonPlay | DailyPlay) & { attempt: Attempt };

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
export type Activity =
  MatchPlay | ThinkAhead | PuzzleTry | LessonPlay | DailyPlay | CheckPlay | UnitHome | LookBack | Practice;

/** A move against the computer that My progress has yet to look at. */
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
  /** `row` is where the finger or the focus was. A digit key has none. */
  | { type: 'press' | 'reply'; column: number; row?: number }
  | { type: 'begin'; activity: Activity }
  | { type: 'open-puzzles'; among: ListedPuzzle[] }
  | { type: 'open-lesson'; lesson: LessonId; then?: Activity }
  | { type: 'skip-lesson'; lesson: LessonId; then: Activity }
  | { type: 'turn-to'; step: number }
  /** What search found at each unjudged move. */
  | { type: 'judge'; chances: (Chance | undefined)[]; fleeting?: true }
  | { type: 'open-stop'; stop: number; step?: Step }
  | { type: 'asked'; question: Question }
  | { type: 'dealt'; position: Position }
  | { type: 'hint' | 'fresh-game' | 'show-answer' | 'anyway' | 'open-daily' | 'tick' }
  | { type: 'undo'; from: Match<FourStrengthTypes> }
  | { type: 'play-level'; level?: Level }
  /** An activity has moved on by a step, or by what search found. With `played`, its new coins are announced. */
  | { type: 'show'; activity: Activity; played?: true }
  | { type: 'advised'; advice: Advice };

/** What an activity shows. */
export interface Moment extends runtime.GameScene<Intent> {
  position: Position;
  /** What `getState()` gives, where the picture has stopped short of it. */
  standing?: Position;
  /** Coins that are not on this board fall in. It replaces the one in `Ui`. */
  settled?: Position;
  names: Record<Player, string>;
  /** The child's side in a puzzle or a lesson. It is drawn with Player 1's coins, whichever it is. */
  you?: Player;
  /** The side that the computer has on this board. */
  computer?: Player;
  /** Whose coin stands beside the status. */
  player?: Player | null;
  /** The board takes a press now. */
  open?: boolean;
  /** A press points at a place, and drops no coin. */
  pointing?: boolean;
  /** A press on the board does this instead. */
  tap?: Intent;
  canceled?: boolean;
  /** The child has just beaten the computer, or finished a lesson or Today's five. */
  medal?: boolean;
  /** The results of the check, which take the board's place. */
  checks?: CheckResult[];
  /** What a solved puzzle has earned. */
  stars?: number;
  /** Cells to look at, and the cell that an arrow points to. */
  look?: number[];
  point?: number;
  threats?: Threat[];
  stage?: Stage;
  /** How far a lesson or Today's five has come. */
  steps?: { done: number; total: number };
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

/** What only a page shows is a function, and is worked out when that page is drawn. */
export interface Scene extends Moment {
  settled: Position;
  level?: Level;
  kind: Activity['kind'];
  /** Each side's wins against this opponent. */
  wins: Record<Player, number | undefined>;
  /** Says where the stars earned under the other rules have gone. */
  otherStars(): string | undefined;
  scoreNames: Record<Player, string>;
  learnerName: string;
  rows: Rows;
  puzzles(): ListedPuzzle[];
  /** How many of Today's five are solved. It is missing where the host offers only puzzles. */
  solvedToday(): number | undefined;
  settings(): Settings;
  /** The places on the unit's map, and the day that it is. */
  unit: () => { stops: Stop[]; today: number };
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
  press?(snapshot: Snapshot, activity: Kind, column: number, row?: number): Result<Update>;
  /** What New game and Next do, where that is not a new game. */
  anew?(snapshot: Snapshot, activity: Kind): Update;
  /** What asking for a hint changes in the save. */
  noteHint?(snapshot: Snapshot, activity: Kind): Update;
  /** Gives the puzzle up, and shows its answer. */
  showAnswer?(snapshot: Snapshot, activity: Kind): Update;
  tasks?(snapshot: Snapshot, activity: Kind): Task[];
  /** `getState()` and `play()` mean this activity, not the saved game. */
  ownsBoard?: true;
  /** It does not depend on the saved game, and goes on when that changes. */
  standsAlone?: true;
}
