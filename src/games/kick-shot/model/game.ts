import type { Game } from '../../../core/game';
import { isCount, isObject } from '../../../core/json';
import { randomFrom } from '../../../core/random';
import type { SaveCodeStyle } from '../../../core/save-code';
import { resultTotals } from '../../../core/two-players';
import { deal } from './cards';
import { MOVES, refusalOf, viewOf } from './legal-moves';
import { MAX_HALF_TURNS, MODES, winnerOf, type Fact, type Setup, type State } from './state';
import { playTurn } from './turn';

export interface KickShotTypes {
  setup: Setup;
  state: State;
  /** A place in `MOVES`, which keeps a long match's save short. */
  move: number;
  fact: Fact;
}

export const kickShot: Game<KickShotTypes> = {
  forTwo: true,
  start({ mode, halfTurns, seed }) {
    const random = randomFrom(seed);
    const cards = mode === 'junior' ? [] : [deal(0, random), deal(0, random)];
    return {
      mode,
      halfTurns,
      seed: random.seed,
      over: false,
      half: 1,
      turns: 0,
      player: 1,
      attacker: 1,
      phase: 'kick-off',
      ball: 0,
      goals: [0, 0],
      dice: [6, 5],
      cards,
      traded: false,
    };
  },
  play(state, index) {
    const refused = MOVES[index] ? refusalOf(viewOf(state), MOVES[index]) : 'invalid-move';
    return refused ? { refused } : playTurn(state, MOVES[index]);
  },
  outcome: (state, { computer }) => (state.over ? resultTotals(winnerOf(state), computer && 2) : undefined),
  parseSetup(raw) {
    if (!isObject(raw)) return undefined;
    const { mode, halfTurns, seed, computer } = raw as unknown as Setup;
    const valid =
      MODES.includes(mode) && isCount(seed) && isCount(halfTurns) && halfTurns >= 1 && halfTurns <= MAX_HALF_TURNS;
    return valid && [true, undefined].includes(computer) ? { mode, halfTurns, seed, computer } : undefined;
  },
  parseMove: (raw) => (isCount(raw) && raw < MOVES.length ? raw : undefined),
};

export const SAVE_CODE: SaveCodeStyle = {
  kind: 'FSK',
  words: [
    'mode":"junior',
    'mode":"warm-up',
    'halfTurns',
    'seed',
    'computer',
    'moves',
    'player',
    'ties',
    '0,0,0,0,0,0,',
    '0,0,0,',
    'Vs',
    'alone',
  ],
};
