import { isRefused } from '../../../core/errors';
import { kickShot } from '../../../games/kick-shot/model/game';
import { MOVES } from '../../../games/kick-shot/model/legal-moves';
import { winnerOf, type State } from '../../../games/kick-shot/model/state';
import type { KickView, KickWatch, Seat } from '../../protocol/events';
import type { Terms } from '../../protocol/messages';
import type { World } from '../world';
import { NOT_NOW, seatOfPlayer, type Referee } from './referee';

interface Match {
  state: State;
  last?: KickView['last'];
  log: KickWatch['log'];
}

function freshSeed({ random }: World): number {
  return Math.floor(random() * 2 ** 32);
}

function seenFrom(seat: Seat, state: State): State {
  const cards = state.cards.map(({ hand, freeKicks }, owner) => ({
    hand: owner === seat ? hand : [],
    deck: [],
    discards: [],
    freeKicks,
  }));
  return { ...state, seed: 0, cards };
}

export const kick: Referee<Terms & { kind: 'kick' }, Match> = {
  game: 'kick-shot',
  kinds: ['kick'],
  start: ({ mode, halfTurns }, world) => ({
    state: kickShot.start({ mode, halfTurns, seed: freshSeed(world) }),
    log: [[0, 0, 0]],
  }),
  play({ state: before, log }, seat, move, world) {
    if (move.type !== 'kick' || move.ply !== log.length - 1 || before.player !== seat + 1) return NOT_NOW;
    // A new seed for each move, so that the dice so far tell nothing of those to come.
    const played = kickShot.play({ ...before, seed: freshSeed(world) }, MOVES.indexOf(move.move));
    if (isRefused(played)) return NOT_NOW;
    const { state, facts } = played;
    return { state, last: { before, facts }, log: [...log, [state.ball, ...state.goals]] };
  },
  winner: ({ state }) => (state.over ? seatOfPlayer(winnerOf(state)) : undefined),
  view: ({ state, last, log }, seat) => ({
    kind: 'kick',
    ply: log.length - 1,
    state: seenFrom(seat, state),
    last: last && { before: seenFrom(seat, last.before), facts: last.facts },
  }),
  watch: ({ log }) => ({ kind: 'kick', log }),
};
