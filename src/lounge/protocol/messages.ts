import * as v from 'valibot';
import { FIGURE_IDS } from '../../games/battle-tans/model/figures';
import type { Pose } from '../../games/battle-tans/model/pieces';
import { RULES, type Rules } from '../../games/four-strength/model/board';
import { LOUNGE_GAMES, PHRASES, type LoungeGame, type Phrase, type Weapon } from './vocabulary';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const secret = v.optional(v.pipe(v.string(), v.maxLength(64)));
const race = {
  puzzles: v.pipe(v.array(v.picklist(FIGURE_IDS)), v.maxLength(7)),
  weapons: v.boolean(),
  live: v.boolean(),
};

const TermsSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('four'), rules: v.picklist(RULES) }),
  v.strictObject({ kind: v.literal('fastest'), count: v.picklist([1, 3, 5]), ...race }),
  v.strictObject({ kind: v.literal('match'), count: v.picklist([3, 5, 7]), ...race }),
]);

const pose = v.strictObject({ x: v.number(), y: v.number(), turn: whole, flipped: v.boolean() });

export const MessageSchema = v.variant('type', [
  v.strictObject({ type: v.literal('challenge'), to: whole, terms: TermsSchema }),
  v.strictObject({ type: v.literal('answer'), from: whole, accept: v.boolean() }),
  v.strictObject({ type: v.literal('say'), phrase: v.picklist(PHRASES) }),
  v.strictObject({ type: v.literal('drop'), ply: whole, column: whole }),
  v.strictObject({ type: v.literal('poses'), round: whole, poses: v.pipe(v.array(pose), v.length(7)) }),
  v.strictObject({ type: v.literal('weapon'), index: whole }),
  v.strictObject({ type: v.literal('withdraw') }),
  // Gives up a game, or leaves a finished one.
  v.strictObject({ type: v.literal('quit') }),
  v.strictObject({ type: v.literal('remove'), id: whole }),
  v.strictObject({ type: v.literal('switch'), name: v.picklist(['locked', 'chat', 'weapons']), on: v.boolean() }),
  v.strictObject({ type: v.literal('close') }),
]);

/** A pupil gives `game`, and `token` to rejoin. The teacher gives `secret`. */
export const JoinSchema = v.strictObject({
  code: v.pipe(v.string(), v.maxLength(60)),
  game: v.optional(v.picklist(LOUNGE_GAMES)),
  token: secret,
  secret,
});

export type Terms = v.InferOutput<typeof TermsSchema>;
export type RaceTerms = Exclude<Terms, { kind: 'four' }>;
export type Message = v.InferOutput<typeof MessageSchema>;
export type Join = v.InferOutput<typeof JoinSchema>;

export type Seat = 0 | 1;

export interface FourView {
  kind: 'four';
  rules: Rules;
  moves: string;
}

export interface RaceView {
  kind: 'race';
  /** This player's puzzle, counted from 0, and their table. */
  round: number;
  puzzle: string;
  poses: Pose[];
  /** Counts the bangs on this player's table. After one, the server's poses stand. */
  bangs: number;
  /** Only if the terms show them. */
  theirPoses?: Pose[];
  scores: number[];
  /** Who took the last puzzle of a Match, during the pause after it. */
  taken?: Seat;
  weapons: Weapon[];
  effect?: { weapon: Weapon; on: Seat };
}

export interface DuelView {
  id: number;
  terms: Terms;
  seat: Seat;
  opponent: number;
  opponentAway: boolean;
  result?: { winner: Seat | null; forfeit: boolean };
  play: FourView | RaceView;
}

export interface Switches {
  locked: boolean;
  chat: boolean;
  weapons: boolean;
}

export interface ClassView extends Switches {
  pupils: { id: number; game: LoungeGame; busy: boolean }[];
  challenge?: { from: number; to: number; terms: Terms };
}

export type Refusal =
  | 'bad-message'
  | 'too-fast'
  | 'not-allowed'
  | 'not-now'
  | 'busy'
  | 'switched-off'
  | 'no-class'
  | 'class-locked'
  | 'class-full'
  | 'removed'
  | 'replaced'
  | 'class-closed'
  | 'server-gone';

export type Notice = 'declined' | 'expired' | 'withdrawn';

export type ServerEvent =
  | { type: 'welcome'; id: number; token: string }
  | { type: 'beat' }
  | { type: 'class'; view: ClassView }
  | { type: 'duel'; view: DuelView | null }
  | { type: 'said'; from: number; phrase: Phrase }
  | { type: 'notice'; notice: Notice }
  | { type: 'refused'; code: Refusal; detail?: string }
  | { type: 'bye'; code: Refusal };
