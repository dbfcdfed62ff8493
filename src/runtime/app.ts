// The contract between a game and the runtime. A game gives pure functions; the runtime does all the rest.
import type { Refused, Result } from '../core/errors';
import type { Game, GameTypes } from '../core/game';
import type { Goal, Progress } from '../core/goal';
import type { Match } from '../core/match';
import type { OptionReader } from '../core/option-reader';
import type { Preferences, Setting } from '../core/preferences';
import type { Rows } from '../core/rows';
import type { SaveCodeStyle } from '../core/save-code';
import type { Tally } from '../core/tally';
import type { Searches, Search } from '../core/thoughts';
import type { Translate } from '../core/translate';
import type { FrameState } from './frame-state';
import type { CommonOptions, CommonProps } from './options';
import type { RoomInput } from './room';

/** The types that make up one game's app. */
export interface AppTypes {
  game: GameTypes;
  props: CommonProps;
  options: object;
  /** What is on screen and is not saved: a hint, a selection, a move being shown. */
  ui: object;
  intent: { type: string; fleeting?: true };
  scene: GameScene;
  textKey: string;
  searches: Searches;
  /** A match as `getState()` and the events give it. */
  state: object;
  /** What `fs-move` adds to that state. */
  move: object;
  /** The details of the game's own events, by name. */
  events: object;
}

/** What is known even before there is a match. */
export interface Surroundings<A extends AppTypes> {
  options: CommonOptions & A['options'];
  lang: string;
  t: Translate<A['textKey']>;
  /** The device has a voice of its own for that language. */
  canSpeak: boolean;
  /** The picture chosen under "Who is playing?". */
  profile: string;
  match?: Match<A['game']>;
  /** The latest move was made in another tab or element. */
  movedElsewhere: boolean;
  scores: Tally;
  rows: Rows;
  choices: Preferences;
  frame: FrameState;
  /** In milliseconds. `visibleSince` is missing while the page is hidden. */
  now: number;
  visibleSince?: number;
  /** The calendar's clock, in milliseconds since 1970. Unlike `now`, it can jump. */
  date: number;
  /** The id that the next match gets. It also serves as a seed. */
  nextId: string;
  /** Runs a search that is known to be tiny. */
  search: Search<A['searches']>;
}

/** Everything that `update` and `scene` may know. */
export interface Snapshot<A extends AppTypes> extends Surroundings<A> {
  /** A game under way keeps its own setup. One with no move yet follows the options. */
  match: Match<A['game']>;
  ui: A['ui'];
}

/** What players and hosts can ask of every game. A `fleeting` intent saves nothing, and reads no storage. */
export type CommonIntent =
  | { type: 'open'; page: string; opener?: string }
  | { type: 'close' | 'new-game' | 'cancel-game' | 'confirm-cancel' | 'reset-scores' | 'copied' }
  | { type: 'check-code'; text: string }
  | { type: 'slid-away'; fleeting: true }
  | { type: 'boxed'; tiny?: boolean; size?: FrameState['size']; fleeting: true }
  | { type: 'speak'; text: string; fleeting: true }
  | { type: 'type-code'; text: string; fleeting: true }
  | { type: 'load-code'; code: unknown }
  | { type: 'choose'; setting: Setting; value: string }
  /** With no picture, it asks again. */
  | { type: 'profile'; profile: string }
  /** One of the lounge's buttons. */
  | { type: 'room'; press: string }
  /** A move by the host's script, as the script gave it. */
  | { type: 'play'; move: unknown };

/** What the runtime tells a game of. */
export type Change<A extends AppTypes> =
  /** A save was opened: the first, another learner's, or one from a code. `ui` has started afresh. */
  | { type: 'opened' }
  /** The host's options or the player's settings changed. */
  | { type: 'options'; before: Snapshot<A> }
  /** The match changed by anything but a move made here: Undo, Cancel, New game or another tab. */
  | { type: 'replaced'; before: Match<A['game']> }
  /** The page is about to be hidden, the element removed, or the save swapped for another. */
  | { type: 'leaving' };

export type Intent<A extends AppTypes> = CommonIntent | A['intent'];
export type Message<A extends AppTypes> = Intent<A> | Change<A>;

/** A tune as pitches in hertz, played one after another. */
export type Tune = readonly number[];

export type Sentence = string | false | undefined;

/** What a message changes. Whatever is left out stays as it is. */
export interface Update<A extends AppTypes> {
  ui?: A['ui'];
  frame?: FrameState;
  /** With another id it starts a new game, and one that was under way counts as canceled. */
  match?: Match<A['game']>;
  /** `match` is the result of a move. The host is told of it, with these details. */
  moved?: A['move'];
  /** `match` is the result of a move that the lounge's server made. Nobody is told of it. */
  movedRemotely?: boolean;
  /** For the lounge that is showing this game. */
  toRoom?: RoomInput;
  scores?: Tally;
  rows?: Rows;
  choices?: Preferences;
  /** What a screen reader hears, given the scene that results. */
  say?: (scene: A['scene']) => Sentence[];
  /** What the device's voice reads out, because a player asked. */
  speak?: string;
  sound?: Tune;
  /** Confetti. A game won by a person gets it without asking. */
  cheer?: boolean;
  /** Nothing on screen depends on what changed, so nothing is drawn. */
  unseen?: boolean;
  emit?: Partial<A['events']>;
  /** Handled next, before anything is saved or drawn. */
  next?: Message<A>;
}

/** Work that goes on for as long as a game asks for it by this key, and ends in a message. */
export interface Task<A extends AppTypes> {
  key: string;
  /** Nothing starts for this many milliseconds. */
  delay?: number;
  /** Then the message waits at least this long, while any search runs. A beat is `--fs-motion`. */
  pause?: { ms: number } | { beats: number };
  search?: { name: keyof A['searches'] & string; args: unknown[] };
  message(found: never): Intent<A>;
}

/** A button for this moment of the game. */
export interface Action<Sent> {
  /** Gives the part `<name>-button`. */
  name: string;
  label: string;
  intent: Sent;
  primary?: boolean;
  /** A double-tap counts as one press, since a second would skip something. */
  once?: boolean;
  /** A few words under the label, such as what pressing it costs. */
  detail?: string;
  /** It only keeps its place on screen, and cannot do now what it says. */
  idle?: boolean;
}

/** What every game's scene has. */
export interface GameScene<Sent = unknown> {
  status: string;
  /** What the coach says now. */
  note?: string;
  /** What the coach says when there is no note, such as the rules in force. */
  caption?: string;
  mood?: 'right' | 'wrong' | 'joy' | 'thinking';
  /** A move is still being played out, and its end is not to be given away. */
  suspense?: boolean;
  actions: Action<Sent>[];
}

export interface App<A extends AppTypes> {
  tag: string;
  game: Game<A['game']>;
  english: object;
  goals: readonly Goal[];
  saveCode: SaveCodeStyle;
  readOptions(read: OptionReader, props: A['props'], common: CommonOptions, t: Translate<A['textKey']>): A['options'];
  /** The settings that a save code carries, by their place in this list: only ever append to it. */
  settings(options: A['options']): Setting[];
  /** What a save has earned, in a few words, for the question before it is replaced. */
  earnings?(t: Translate<A['textKey']>, rows: Rows): string;
  stars?(rows: Rows): number;
  /** The game's own pages that a host may open now, besides those that an action opens. */
  pages?(snapshot: Snapshot<A>): (string | false)[];
  /** How a game that starts now is set up. Its id can seed it. */
  setup(surroundings: Surroundings<A>, id: string): A['game']['setup'];
  startUi(match: Match<A['game']>, surroundings: Surroundings<A>): A['ui'];
  /** Returns undefined to leave a message to the runtime. */
  update(snapshot: Snapshot<A>, message: Message<A>): Result<Update<A>> | undefined;
  tasks(snapshot: Snapshot<A>): Task<A>[];
  scene(snapshot: Snapshot<A>): A['scene'];
  describe(match: Match<A['game']>): A['state'];
  /** What `getState()` gives, where that is not always the match. */
  stateOf?(snapshot: Snapshot<A>): A['state'];
  /** This and `keepMark` come from `marking()`. */
  progress(snapshot: Snapshot<A>): Progress;
  /** The rows, with what the homework has earned so far in them. */
  keepMark(snapshot: Snapshot<A>): Rows;
  /** What is wrong with the content that the host gave. */
  faults?(snapshot: Snapshot<A>): Refused[];
}
