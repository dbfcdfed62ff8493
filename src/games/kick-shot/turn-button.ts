import { matchOutcome } from '../../core/match';
import { isUnderWay } from './commentary';
import { kickDuel, ownSide } from './duel';
import { kickShot } from './model/game';
import { legalMoves, mustRoll, viewOf } from './model/legal-moves';
import type { Offer, Snapshot } from './types';

export function isComputersTurn({ match }: Snapshot): boolean {
  return !matchOutcome(kickShot, match) && !!match.setup.computer && match.state.player === 2;
}

/** The computer is to move, or a player on another device. */
export function isOthersTurn(snapshot: Snapshot): boolean {
  const { match } = snapshot;
  return !matchOutcome(kickShot, match) && match.state.player !== (ownSide(snapshot) ?? match.state.player);
}

/** The player on this device has no card to play, and none to trade. */
export function mustSkip(snapshot: Snapshot): boolean {
  const { match } = snapshot;
  if (matchOutcome(kickShot, match) || isOthersTurn(snapshot) || kickDuel(snapshot)?.open === false) return false;
  return legalMoves(viewOf(match.state)).join() === 'skip';
}

export function trueOffer(snapshot: Snapshot): Offer | undefined {
  const duel = kickDuel(snapshot);
  if (matchOutcome(kickShot, snapshot.match) || duel?.verdict) return undefined;
  if (mustSkip(snapshot)) return 'skip';
  return isOthersTurn(snapshot) || duel?.open === false ? 'wait' : mustRoll(snapshot.match.state) ? 'roll' : 'myCards';
}

/** While a move is shown, the button offers an ordinary next turn: a kick-off or none would tell how the move ends. */
export function shownOffer(snapshot: Snapshot): Offer | undefined {
  const { match, ui } = snapshot;
  if (match.canceled || !isUnderWay(ui.showing)) return trueOffer(snapshot);
  if (ui.showing!.before.player === ownSide(snapshot)) return 'wait';
  return match.setup.mode === 'junior' ? 'roll' : 'myCards';
}
