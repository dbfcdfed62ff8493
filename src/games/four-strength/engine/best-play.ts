import type { Position } from '../model/position';
import { beats, findAbove, lookAhead, type Option } from './options';
import { classicPlan, hasKeptTo, straightPlan } from './plans';
import type { Thought } from './solver';

// Budgets are in nodes, not in time, so that a seed gives the same game on any device.
const PROOF_NODES = 300_000;
const MOVE_NODES = 60_000;
/** For a result that is known to be there. It is nearly always found within a twentieth of this. */
const SURE_NODES = 20_000_000;

/** The best of these moves that search can prove. Among equals, the earliest. */
export function* bestOption({ rules, moves }: Position, options: Option[]): Thought<Option> {
  const classic = rules === 'classic';
  const plan = classic ? classicPlan : straightPlan;
  const onPlan = (!classic || moves.length % 2 === 0) && hasKeptTo(plan, moves);
  const planned = options.find(({ column }) => onPlan && column === plan(moves));
  if (classic && planned) return planned;

  const win = yield* findAbove(options, 0, classic && onPlan ? SURE_NODES : PROOF_NODES);
  if (win) return win;
  // The plan only holds the tie, so any move proved as good is taken instead: it may be a trap.
  for (const option of options) if (yield* beats(option, -1, MOVE_NODES)) return option;
  const holding = planned ?? (yield* findAbove(options, -1, classic ? PROOF_NODES : SURE_NODES));
  if (holding) return holding;

  const open = options.filter(({ upper }) => upper >= 0);
  return (yield* lookAhead(open.length ? open : options, 21, 2500))[0];
}
