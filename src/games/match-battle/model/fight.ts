import type { Played } from '../../../core/game';
import { pick, randomFrom, type Random } from '../../../core/random';
import type { Boss, BossSkill } from './bosses';
import { COLUMNS, matchedCells, refilled, settledGrid, swapped, type Grid, type Swap } from './grid';

export const MAX_HEALTH = 50;
export const EXTRA_MOVE_COST = 10;
/** A host's boss may be unable to win or to be beaten. He outlasts the player after this, which bounds a save. */
export const MAX_ROUNDS = 150;

export interface Fight {
  boss: Boss;
  /** Where the sequence of icons and skills stands. */
  seed: number;
  status: 'playing' | 'won' | 'lost';
  grid: Grid;
  health: number;
  energy: number;
  bossHealth: number;
  round: number;
  skill: BossSkill;
  /** Moves left before the battle. */
  wait: number;
  /** The player's swords and shields in each column. */
  attack: number[];
  defence: number[];
  boughtMove: boolean;
}

/** Each holds the fight as it stood when it happened, so that the view can show one after another. */
export type Fact = { fight: Fight } & (
  { type: 'swap'; swap: Swap } | { type: 'clear'; cells: number[] } | { type: 'battle' }
);

export interface Damage {
  /** What the player, and the boss, would lose in each column. */
  taken: number[];
  dealt: number[];
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function damageOf({ skill, attack, defence }: Fight): Damage {
  const through = (blows: number[], guards: number[]): number[] =>
    blows.map((blow, column) => Math.max(0, blow - guards[column]));
  return { taken: through(skill.attack, defence), dealt: through(attack, skill.defence) };
}

function newRound(boss: Boss, random: Random): Pick<Fight, 'skill' | 'wait' | 'attack' | 'defence' | 'boughtMove'> {
  const skill = pick(boss.skills, random);
  const none = Array<number>(COLUMNS).fill(0);
  return { skill, wait: skill.wait, attack: none, defence: none, boughtMove: false };
}

export function startFight(boss: Boss, seed: number): Fight {
  const random = randomFrom(seed);
  const opening = { grid: settledGrid(random), ...newRound(boss, random) };
  return {
    boss,
    status: 'playing',
    health: MAX_HEALTH,
    energy: 0,
    bossHealth: boss.health,
    round: 1,
    ...opening,
    seed: random.seed,
  };
}

/** Adds what these cells hold to the player's health, energy and columns. */
export function collect(fight: Fight, cells: number[]): Fight {
  const of = (icon: string): number[] => cells.filter((cell) => fight.grid[cell] === icon);
  const add = (row: number[], icon: string): number[] =>
    row.map((count, column) => count + of(icon).filter((cell) => cell % COLUMNS === column).length);
  return {
    ...fight,
    health: Math.min(MAX_HEALTH, fight.health + of('heart').length),
    energy: fight.energy + of('energy').length,
    attack: add(fight.attack, 'sword'),
    defence: add(fight.defence, 'shield'),
  };
}

function battle(fight: Fight, random: Random): Fight {
  const { taken, dealt } = damageOf(fight);
  const health = Math.max(0, fight.health - sum(taken));
  const bossHealth = Math.max(0, fight.bossHealth - sum(dealt));
  const status = !bossHealth ? 'won' : !health || fight.round === MAX_ROUNDS ? 'lost' : 'playing';
  const next = { ...fight, health, bossHealth, status } as const;
  // The last battle stays on the bar, to show how the fight ended.
  return status === 'playing' ? { ...next, round: fight.round + 1, ...newRound(fight.boss, random) } : next;
}

export function playSwap(before: Fight, swap: Swap): Played<Fight, Fact> {
  const random = randomFrom(before.seed);
  let fight = { ...before, grid: swapped(before.grid, swap), wait: before.wait - 1 };
  const facts: Fact[] = [{ type: 'swap', swap, fight }];
  for (let cells; (cells = matchedCells(fight.grid)).length;) {
    facts.push({ type: 'clear', cells, fight });
    fight = { ...collect(fight, cells), grid: refilled(fight.grid, cells, random) };
  }
  if (!fight.wait) {
    facts.push({ type: 'battle', fight });
    fight = battle(fight, random);
  }
  return { state: { ...fight, seed: random.seed }, facts };
}

export function extraMoveRefusal({ boughtMove, energy }: Fight): 'already-bought' | 'not-enough-energy' | undefined {
  return boughtMove ? 'already-bought' : energy < EXTRA_MOVE_COST ? 'not-enough-energy' : undefined;
}

export function buyMove(fight: Fight): Fight {
  return { ...fight, energy: fight.energy - EXTRA_MOVE_COST, wait: fight.wait + 1, boughtMove: true };
}
