import { optionsByAppeal } from '../engine/appeal';
import { findAbove, lookAhead } from '../engine/options';
import type { Thought } from '../engine/solver';
import { columnOf, COLUMNS, landingCell, otherPlayer, type Player } from '../model/board';
import { legalColumns, playerToMove, winsAt, type Position } from '../model/position';
import { chanceIn } from './chance';
import { forksOf, linesToSee, threatsOf } from './threats';

export type Reason = 'win' | 'block' | 'fork' | 'stop-fork' | 'avoid-gift' | 'forced-win' | 'build';

export interface Hint {
  column: number;
  reason: Reason;
  /** Search has proved the reason. Only `build` is a mere idea. */
  proven: boolean;
}

export interface Advice extends Hint {
  /** What the child should look at before being told the column. */
  cells: number[];
}

/** From here on, search is quick enough to run to the end of the game. */
export const EXACT_FROM = 16;
const OPENING_NODES = 200_000;

export function* adviceFor(position: Position): Thought<Advice> {
  const me = playerToMove(position);
  const you = otherPlayer(me);
  const budget = position.moves.length < EXACT_FROM ? OPENING_NODES : Infinity;
  const all = optionsByAppeal(position);
  const options = yield* lookAhead(all, 3);
  const [threat] = threatsOf(position, you);
  const advise = (column: number, reason: Reason, cells: number[], player: Player): Advice => ({
    column,
    reason,
    proven: reason !== 'build',
    cells: cells.flatMap((cell) => linesToSee(position, cell, player)),
  });

  const [first] = options;
  if (winsAt(position, first.cell, me)) return advise(first.column, 'win', [first.cell], me);
  if (threat >= 0) return advise(columnOf(threat), 'block', [threat], you);
  const fork = options.find(({ cell, lower }) => lower > 0 && forksOf(position, me).includes(cell));
  const win = fork ?? (first.lower > 0 ? first : yield* findAbove(options, 0, budget));
  if (win) return advise(win.column, fork ? 'fork' : 'forced-win', [win.cell], me);

  const { column, cell } = (yield* findAbove(options, -1, budget)) ?? (yield* lookAhead(options, 7, 3000))[0];
  const skill = (yield* chanceIn(position))?.skill;
  if (skill === 'stop-fork') return advise(column, skill, forksOf(position, you), you);
  const above = legalColumns(position).map((other) => landingCell(position.board, other) - COLUMNS);
  if (skill === 'avoid-gift')
    return advise(
      column,
      skill,
      above.filter((at) => at >= 0 && winsAt(position, at, you)),
      you,
    );
  return advise(column, 'build', [cell], me);
}
