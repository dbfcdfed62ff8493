// What the options and the player's settings ask for now.
import type { Surroundings } from '../../runtime/app';
import { chosen } from '../../runtime/snapshot';
import { puzzlesOnOffer } from './coach/homework';
import type { ListedPuzzle } from './coach/ladder';
import type { Player } from './model/board';
import type { Level, Setup } from './model/game';
import type { Content } from './options';
import type { FourStrength } from './types';
import { gameAsked } from './unit/record';

export function contentOf(given: Surroundings<FourStrength>): Content {
  return given.options.content(chosen(given, given.options.rules));
}

export function puzzlesOf(given: Surroundings<FourStrength>): ListedPuzzle[] {
  const { homework, list } = contentOf(given);
  return homework ? puzzlesOnOffer(given.rows, homework) : list.puzzles;
}

export function setupOf(given: Surroundings<FourStrength>): Setup {
  const { options } = given;
  if (options.activity === 'unit')
    return { rules: options.rules.given, computer: 2, level: gameAsked(given.rows).level, position: undefined };
  const alone = chosen(given, options.opponent) === 'computer';
  return {
    rules: chosen(given, options.rules),
    computer: alone ? (Number(chosen(given, options.computerPlays)) as Player) : undefined,
    level: alone ? (Number(chosen(given, options.level)) as Level) : undefined,
    position: contentOf(given).position,
  };
}

export function sameSetup(one: Setup, other: Setup): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
