import { randomFrom, seedFrom } from '../../../core/random';
import { otherPlayer } from '../model/board';
import { after, playerToMove, winsAt, type Position } from '../model/position';
import { appeal } from './appeal';
import { bestOption } from './best-play';
import { lookAhead, optionsOf, survivingFor, type Option } from './options';
import type { Thought } from './solver';

interface Level {
  /** The chance of noticing a win at once, and a needed block. */
  seesWin: number;
  seesBlock: number;
  /** How many of each player's turns it looks ahead. */
  turns: number;
  /** How much it cares for the opponent's lines, beside its own. */
  caution: number;
  /** How far chance can outweigh the look of a move. */
  whim: number;
}

const LEVELS: Level[] = [
  { seesWin: 0.4, seesBlock: 0.05, turns: 0, caution: 0, whim: 70 },
  { seesWin: 0.8, seesBlock: 0.55, turns: 0, caution: 0.2, whim: 45 },
  { seesWin: 1, seesBlock: 1, turns: 1, caution: 0.5, whim: 30 },
  { seesWin: 1, seesBlock: 1, turns: 2, caution: 0.6, whim: 20 },
  { seesWin: 1, seesBlock: 1, turns: 6, caution: 0.6, whim: 8 },
  { seesWin: 1, seesBlock: 1, turns: 6, caution: 0.5, whim: 5 },
];

const FIRST_TRAPPING_LEVEL = 5;
const TRAP_WORTH = 25;

/** The share of the replies that look safe for now, and yet lose. */
function* trapShare(position: Position, turns: number): Thought<number> {
  const plausible = yield* survivingFor(optionsOf(position), 1);
  const sound = yield* survivingFor(plausible, turns, 1500);
  return 1 - (sound.length + 1) / (plausible.length + 1);
}

export function* computerMove(position: Position, level: number, seed: string): Thought<number> {
  const { seesWin, seesBlock, turns, caution, whim } = LEVELS[level - 1];
  const random = randomFrom(seedFrom(`${seed} ${position.moves}`));
  const all = optionsOf(position);
  const win = random() < seesWin && all.find(({ lower }) => lower > 0);
  const block =
    random() < seesBlock && all.find(({ cell }) => winsAt(position, cell, otherPlayer(playerToMove(position))));
  const obvious = win || block;
  if (obvious) return obvious.column;

  const worth = new Map<Option, number>();
  const options = yield* lookAhead(all, turns, 6000);
  for (const option of options) {
    const traps = level < FIRST_TRAPPING_LEVEL ? 0 : yield* trapShare(after(position, option.column), turns);
    worth.set(option, appeal(position, option.cell, caution) + TRAP_WORTH * traps + whim * random());
  }
  options.sort((a, b) => worth.get(b)! - worth.get(a)!);
  const settled = level < LEVELS.length || options[0].lower > 0 || options.length === 1;
  return (settled ? options[0] : yield* bestOption(position, options)).column;
}
