import { isRefused } from '../../../core/errors';
import type { Game } from '../../../core/game';
import { isObject } from '../../../core/json';
import { resultTotals } from '../../../core/two-players';
import { ALL_COLUMNS, RULES, type Player, type Rules } from './board';
import { parsePosition, readOpenPosition } from './notation';
import { drop, winnerOf, type Fact, type Position } from './position';

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

export interface Setup {
  rules: Rules;
  /** The player that the computer is, and how well it plays. Both are missing between two friends. */
  computer?: Player;
  level?: Level;
  /** Moves that were on the board from the start. */
  position?: string;
}

export interface FourStrengthTypes {
  setup: Setup;
  state: Position;
  move: number;
  fact: Fact;
}

export const fourStrength: Game<FourStrengthTypes> = {
  forTwo: true,
  start: ({ rules, position = '' }) => parsePosition(position, rules),
  play: drop,
  outcome(position, { computer, level }) {
    if (position.status === 'playing') return undefined;
    const winner = winnerOf(position);
    const result = !winner ? 'tied' : winner === computer ? 'lost' : 'won';
    return [...resultTotals(winner, computer, level), ...(level ? [result + level] : [])];
  },
  parseSetup(raw) {
    if (!isObject(raw)) return undefined;
    const { rules, computer, level, position } = raw as unknown as Setup;
    const opponent =
      computer === undefined ? level === undefined : [1, 2].includes(computer) && LEVELS.includes(level!);
    if (!RULES.includes(rules) || !opponent) return undefined;
    const start = readOpenPosition(position === undefined ? '' : position, rules);
    return !isRefused(start) && start.moves === (position ?? '') ? { rules, computer, level, position } : undefined;
  },
  parseMove: (raw) => ALL_COLUMNS.find((column) => column === raw),
};
