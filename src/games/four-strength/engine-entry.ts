// The `four-strength/engine` entry: synchronous, pure, and free of the DOM.
import { orThrow, quote, refuse } from '../../core/errors';
import { giftsIn } from './coach/chance';
import type { Hint } from './coach/hint';
import { ladder } from './coach/ladder';
import { reviewOf, type Judgement } from './coach/review';
import { lossesIn, type TurningPoint } from './coach/turning-point';
import { exactScore, finish, withTable } from './engine/solver';
import type { Rules } from './model/board';
import { LEVELS } from './model/game';
import { parsePosition, readOpenPosition, readRules } from './model/notation';
import type { Position } from './model/position';
import { publicState, type GameState } from './model/public-state';
import type { Skill } from './model/skills';
import { thoughts } from './thoughts';

export type { ErrorCode } from '../../core/error-codes';
export type { GameError } from '../../core/errors';
export type { Hint, Reason } from './coach/hint';
export type { Judgement, Verdict } from './coach/review';
export type { TurningPoint } from './coach/turning-point';
export type { Skill } from './model/skills';
export type { Player, Rules } from './model/board';
export type { GameState } from './model/public-state';

export interface EngineOptions {
  /** Default `straight`. */
  rules?: Rules;
}

function openPosition(moves: string, rules: unknown): Position {
  return orThrow(readOpenPosition(moves, orThrow(readRules(rules))));
}

/** The game after these moves, as the element's `getState()` gives it. */
export function stateOf(moves: string, { rules }: EngineOptions = {}): GameState {
  return publicState(parsePosition(moves, orThrow(readRules(rules))));
}

/**
 * The exact score for the player to move: 0 is a tie, +k a win with that player's (22 − k)th coin,
 * and −k the same for the opponent. With fewer than about eight coins it can take minutes.
 */
export function solve(moves: string, { rules }: EngineOptions = {}): number {
  const position = openPosition(moves, rules);
  return finish(withTable(position.rules, exactScore(position.moves)));
}

export interface MoveOptions extends EngineOptions {
  /** 1 to 6; default 2. */
  level?: number;
  /** The same seed and moves always give the same column. Default 0. */
  seed?: number | string;
}

/** The column that the computer plays. */
export function chooseMove(moves: string, { rules, level = 2, seed = 0 }: MoveOptions = {}): number {
  const known = orThrow<number>(
    LEVELS.find((candidate) => candidate === Number(level)) ??
      refuse('invalid-level', `Level ${quote(level)} is unknown. Use 1 to ${LEVELS.length}.`),
  );
  return finish(thoughts.move(openPosition(moves, rules), known, String(seed)));
}

/** A move and the reason for it. From 16 coins on, it keeps the best result that the position allows. */
export function hint(moves: string, { rules }: EngineOptions = {}): Hint {
  const { column, reason, proven } = finish(thoughts.advice(openPosition(moves, rules)));
  return { column, reason, proven };
}

/** A verdict on each move of a game, finished or not. */
export function review(moves: string, { rules }: EngineOptions = {}): Judgement[] {
  const game = parsePosition(moves, orThrow(readRules(rules)));
  return finish(withTable(game.rules, reviewOf(game)));
}

/** The move with which a game was lost; unless `saves`, only a slip that hastened the loss. It is null for a game without a loser, or if no single move lost it. */
export function turningPoint(moves: string, { rules }: EngineOptions = {}): TurningPoint | null {
  const game = parsePosition(moves, orThrow(readRules(rules)));
  return finish(withTable(game.rules, lossesIn(game)))[0]?.point ?? null;
}

export interface Puzzle {
  id: string;
  skill: Skill;
  moves: string;
  /** Every right first move. */
  answers: number[];
  /** In No gifts: the columns to point at before that move. */
  gifts?: number[];
}

/** The puzzle ladder, from the easiest skill up. */
export function puzzles({ rules }: EngineOptions = {}): Puzzle[] {
  const known = orThrow(readRules(rules));
  return ladder(known).map(({ id, moves }) => {
    const position = parsePosition(moves, known);
    const chance = finish(thoughts.chance(position))!;
    const gifts = giftsIn(position, chance);
    return { id, skill: chance.skill, moves, answers: chance.answers, ...(gifts && { gifts }) };
  });
}
