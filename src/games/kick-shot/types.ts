import type { Player } from '../../core/two-players';
import type * as runtime from '../../runtime/app';
import type { Opponent } from '../../runtime/seats';
import type { Choice } from '../../runtime/snapshot';
import type { Showing } from './commentary';
import type { Lineup } from './lineup';
import type { TextKey } from './texts';
import type { KickShotTypes } from './model/game';
import type { View as Hand } from './model/legal-moves';
import type { Dice, Fact, Mode, Move, Setup, State } from './model/state';
import type { Options, Props } from './options';
import type { GameState, MoveDetail, StateDetail } from './public-types';

/** What the big button offers, as the key of its label. */
export type Offer = 'roll' | 'myCards' | 'skip' | 'wait';

export interface Ui {
  /** The latest move, if it was made here. It is saved already, and the next move cuts its showing short. */
  showing?: Showing;
  /** The id of the match for which Play was pressed. */
  leftHome?: string;
}

export type OwnIntent =
  /** A tap on the pitch or the big button: rolls, or shows the cards. */
  | { type: 'turn' }
  | { type: 'pick' | 'reply'; move: Move }
  | { type: 'home'; shown: boolean }
  | { type: 'beat'; fleeting: true };

export type Intent = runtime.CommonIntent | OwnIntent;

export interface Scene extends runtime.GameScene<Intent> {
  atHome: boolean;
  setup: Setup;
  names: Record<Player, string>;
  scoreNames: Record<Player, string>;
  /** Whose coin stands beside the status. */
  player: Player | null;
  offer?: Offer;
  /** The match as the pitch shows it, and what of the latest move has been shown. */
  pitch: State;
  lineup: Lineup;
  facts: Fact[];
  dice: Dice;
  rolled: boolean;
  moveCount: number;
  /** The status once the move has been shown. A screen reader is told it at once. */
  trueStatus: string;
  /** Who has the ball, and where: in truth, and as far as it has been shown. */
  situation: string;
  shownSituation: string;
  /** What the player to move may know. */
  hand: Hand;
  /** What a trade brought. */
  drawnCard: string;
  /** Why the turn is about to be skipped. */
  whySkipped?: string;
  mode: Choice<Mode>;
  opponent: Choice<Opponent>;
}

export interface KickShot {
  game: KickShotTypes;
  props: Props;
  options: Options;
  ui: Ui;
  intent: OwnIntent;
  scene: Scene;
  textKey: TextKey;
  searches: Record<never, never>;
  state: GameState;
  move: Omit<MoveDetail, keyof StateDetail>;
  events: Record<never, never>;
}

export type Snapshot = runtime.Snapshot<KickShot>;
export type Update = runtime.Update<KickShot>;
