import type { Match } from '../../core/match';
import { seedFrom } from '../../core/random';
import type { App } from '../../runtime/app';
import { marking } from '../../runtime/marking';
import { chosen, gamesProgress } from '../../runtime/snapshot';
import { en } from './texts';
import { kickShot, SAVE_CODE, type KickShotTypes } from './model/game';
import { heldCards, legalMoves, viewOf } from './model/legal-moves';
import { winnerOf } from './model/state';
import { readOptions } from './options';
import type { GameState } from './public-types';
import { scene } from './scene';
import type { KickShot } from './types';
import { tasks, update } from './update';

function describe({ state, canceled, setup }: Match<KickShotTypes>): GameState {
  const { mode, half, phase, ball, goals, player, over } = state;
  const winner = winnerOf(state);
  const playing = !over && !canceled;
  const view = playing && !(setup.computer && player === 2) ? viewOf(state) : undefined;
  return {
    status: canceled ? 'canceled' : playing ? 'playing' : winner ? 'won' : 'tie',
    mode,
    turn: playing ? player : null,
    winner,
    half,
    turnsLeft: Math.max(0, state.halfTurns - state.turns),
    phase,
    possession: state.attacker,
    ball,
    goals: [...goals],
    hand: view ? heldCards(view) : [],
    legalMoves: view ? legalMoves(view) : [],
  };
}

export const app: App<KickShot> = {
  tag: 'kick-shot',
  game: kickShot,
  english: en,
  goals: ['finish', 'win'],
  saveCode: SAVE_CODE,
  readOptions,
  settings: ({ mode, opponent }) => [mode, opponent],
  setup: (given, id) => ({
    mode: chosen(given, given.options.mode),
    halfTurns: given.options.halfTurns,
    seed: seedFrom(given.options.seed || id),
    computer: chosen(given, given.options.opponent) === 'computer' || undefined,
  }),
  startUi: () => ({}),
  update,
  tasks,
  scene,
  describe,
  ...marking<KickShot>({
    workOut: (snapshot) => gamesProgress(snapshot, snapshot.options.asked),
    terms: ({ options }) => [options.asked],
  }),
};
