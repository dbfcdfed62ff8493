import type { Result } from './errors';

/** A move's result: the next state, and the facts that drive its animation, speech and event. */
export interface Played<State, Fact> {
  state: State;
  facts: Fact[];
}

/** The four types that make up a game. All are immutable JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  move: unknown;
  fact: unknown;
}

/** The rules of one game. Pure: the same setup and moves always give the same state. */
export interface Game<T extends GameTypes> {
  /** Each move holds the whole game, so only the latest is kept. */
  snapshots?: true;
  /** Its totals are those of `resultTotals`. */
  forTwo?: true;
  start(setup: T['setup']): T['state'];
  play(state: T['state'], move: T['move']): Result<Played<T['state'], T['fact']>>;
  /** The scoreboard totals that a finished game adds one to; undefined while it goes on. */
  outcome(state: T['state'], setup: T['setup']): string[] | undefined;
  parseSetup(raw: unknown): T['setup'] | undefined;
  parseMove(raw: unknown): T['move'] | undefined;
}
