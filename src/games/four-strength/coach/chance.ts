import { optionsByAppeal } from '../engine/appeal';
import { lookAhead, optionsOf, survivingFor, winningWithin, type Option } from '../engine/options';
import type { Thought } from '../engine/solver';
import { otherPlayer } from '../model/board';
import { after, legalColumns, playerToMove, type Position } from '../model/position';
import type { Skill } from '../model/skills';
import { forksOf, threatsOf } from './threats';

/** A moment where one skill decides, with every column that shows it. */
export interface Chance {
  skill: Skill;
  answers: number[];
}

export function columnsOf(options: Option[]): number[] {
  return options.map(({ column }) => column);
}

/** Where No gifts decides: the columns that would be one. */
export function giftsIn(from: Position, chance?: Chance): number[] | undefined {
  return chance?.skill === 'avoid-gift'
    ? legalColumns(from).filter((column) => !chance.answers.includes(column))
    : undefined;
}

/** The most pressing chance in a position. It looks three turns ahead, which takes about a millisecond. */
export function* chanceIn(position: Position): Thought<Chance | undefined> {
  const me = playerToMove(position);
  const you = otherPlayer(me);
  const options = optionsOf(position);
  const chance = (skill: Skill, right: Option[]): Chance | undefined =>
    right.length ? { skill, answers: columnsOf(right) } : undefined;

  const wins = yield* winningWithin(options, 1);
  if (wins.length) return chance('win', wins);
  const safe = yield* survivingFor(options, 1);
  if (threatsOf(position, you).length) return chance('block', safe);

  const forks = forksOf(position, me);
  const quick = yield* winningWithin(safe, 2);
  if (quick.some(({ cell }) => forks.includes(cell))) return chance('fork', quick);
  const holding = forksOf(position, you).length ? yield* survivingFor(safe, 2) : [];
  return (
    chance('win-in-three', yield* winningWithin(safe, 3)) ??
    // Two threats that would hand the mover a win first are no trap.
    chance('stop-fork', holding.length < safe.length ? holding : []) ??
    chance('avoid-gift', safe.length < options.length ? safe : [])
  );
}

/** The mover's quickest forced win, against the longest defence. With no quick win, one sensible move. */
export function* playOut(position: Position): Thought<Position> {
  const start = position.moves.length;
  while (position.status === 'playing') {
    const [option] = yield* lookAhead(optionsByAppeal(position), 3);
    const attacking = (position.moves.length - start) % 2 === 0;
    position = after(position, attacking ? option.column : yield* defence(position));
    if (attacking && option.lower <= 0) break;
  }
  return position;
}

/** The move that holds out longest. */
export function* defence(position: Position): Thought<number> {
  const options = yield* lookAhead(optionsByAppeal(position), 3);
  const threats = threatsOf(position, otherPlayer(playerToMove(position)));
  // When all is lost, blocking one threat still looks like trying.
  return (options.find(({ cell }) => threats.includes(cell)) ?? options[0]).column;
}

export function* winsWithin(position: Position, turns: number): Thought<number[]> {
  return columnsOf(yield* winningWithin(optionsOf(position), turns));
}
