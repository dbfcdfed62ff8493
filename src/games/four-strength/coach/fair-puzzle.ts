// What makes a position a fair puzzle, on the ladder and in Today's five.
import { optionsByAppeal } from '../engine/appeal';
import { beats, survivingFor, winningWithin } from '../engine/options';
import type { Thought } from '../engine/solver';
import { playerToMove, type Position } from '../model/position';
import type { Chance } from './chance';
import { adviceFor } from './hint';
import { forksOf } from './threats';

/** Does the solver agree, within `budget` nodes a move, that the answers are right and that no other move is as good? */
export function* isClear(position: Position, { skill, answers }: Chance, budget: number): Thought<boolean> {
  const options = optionsByAppeal(position);
  const right = options.filter(({ column }) => answers.includes(column));
  const wrong = options.filter((option) => !right.includes(option));
  if (!wrong.length) return false;
  if (skill === 'win') return true;

  if (skill === 'fork' || skill === 'win-in-three') {
    const forks = forksOf(position, playerToMove(position));
    if (skill === 'fork' ? right.some(({ cell }) => !forks.includes(cell)) : (yield* winningWithin(options, 2)).length)
      return false;
    for (const option of wrong) if ((yield* beats(option, 0, budget)) !== false) return false;
    return true;
  }
  if (skill === 'avoid-gift') {
    // The gift must be tempting, and no other move may have a quick trouble of its own.
    if (!options.slice(0, 2).some((option) => wrong.includes(option))) return false;
    if ((yield* survivingFor(right, 4)).length < right.length) return false;
    return !!(yield* beats(right[0], -1, budget));
  }
  if (right.length > 3) return false;
  for (const option of right) if (!(yield* beats(option, -1, budget))) return false;
  return true;
}

/** A defender who also has a forced win would get a hint about that instead. */
export function* hintFits(position: Position, { skill, answers }: Chance): Thought<boolean> {
  const { reason, column } = yield* adviceFor(position);
  return reason === (skill === 'win-in-three' ? 'forced-win' : skill) && answers.includes(column);
}
