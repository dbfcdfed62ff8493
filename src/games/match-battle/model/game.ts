import { isRefused } from '../../../core/errors';
import type { Game } from '../../../core/game';
import { isCount, isObject } from '../../../core/json';
import { seedFrom } from '../../../core/random';
import type { SaveCodeStyle } from '../../../core/save-code';
import type { Totals } from '../../../core/tally';
import type { Boss } from './bosses';
import { buyMove, extraMoveRefusal, playSwap, startFight, type Fact, type Fight } from './fight';
import { SWAPS } from './grid';
import { readBoss } from './read-bosses';

export interface Setup {
  /** The whole boss, so that a save replays whatever ladder a later page has. */
  boss: Boss;
  seed: number;
}

export interface MatchBattleTypes {
  setup: Setup;
  state: Fight;
  /** A place in `SWAPS`, or `EXTRA_MOVE`. */
  move: number;
  fact: Fact;
}

export const EXTRA_MOVE = SWAPS.length;

/** The total that counts wins against one boss. */
export function beatenTotal({ name }: Boss): string {
  return `beat${seedFrom(name) % 1e6}`;
}

/** The place on a ladder of the first boss not yet beaten, or of the last. */
export function placeReached(ladder: Boss[], totals: Totals): number {
  const next = ladder.findIndex((boss) => !totals[beatenTotal(boss)]);
  return next < 0 ? ladder.length - 1 : next;
}

export function isBeatenTotal(total: string): boolean {
  return total.startsWith('beat');
}

export const matchBattle: Game<MatchBattleTypes> = {
  start: ({ boss, seed }) => startFight(boss, seed),
  play(fight, move) {
    if (fight.status !== 'playing') return { refused: 'game-over' };
    if (move !== EXTRA_MOVE) return SWAPS[move] ? playSwap(fight, SWAPS[move]) : { refused: 'invalid-move' };
    const refused = extraMoveRefusal(fight);
    return refused ? { refused } : { state: buyMove(fight), facts: [] };
  },
  outcome({ status, boss }) {
    if (status === 'playing') return undefined;
    return status === 'won' ? ['finished', 'won', 'wins', beatenTotal(boss)] : ['finished', 'losses'];
  },
  parseSetup(raw) {
    if (!isObject(raw) || !isCount(raw.seed)) return undefined;
    const boss = readBoss(raw.boss, 'boss');
    return isRefused(boss) ? undefined : { boss, seed: raw.seed };
  },
  parseMove: (raw) => (isCount(raw) && raw <= EXTRA_MOVE ? raw : undefined),
};

export const SAVE_CODE: SaveCodeStyle = {
  kind: 'FSM',
  words: [
    'boss',
    '{"name":"',
    'health',
    'skills":[',
    '","wait":',
    ',"attack":[',
    '],"defence":[',
    'seed',
    'moves":[',
    'wins',
    'losses',
    'beat',
    '0,0,',
    '-hook',
    'left',
    'right',
    'sweep',
  ],
};
