import { matchOutcome } from '../../core/match';
import { isUnderWay } from './commentary';
import { kickShot } from './model/game';
import { mustRoll } from './model/legal-moves';
import type { Offer, Snapshot } from './types';

export function isComputersTurn({ match }: Snapshot): boolean {
  return !matchOutcome(kickShot, match) && !!match.setup.computer && match.state.player === 2;
}

export function trueOffer(snapshot: Snapshot): Offer | undefined {
  if (matchOutcome(kickShot, snapshot.match)) return undefined;
  return isComputersTurn(snapshot) ? 'wait' : mustRoll(snapshot.match.state) ? 'roll' : 'myCards';
}

/** While a move is shown, the button offers an ordinary next turn: a kick-off or none would tell how the move ends. */
export function shownOffer(snapshot: Snapshot): Offer | undefined {
  const { match, ui } = snapshot;
  if (match.canceled || !isUnderWay(ui.showing)) return trueOffer(snapshot);
  if (match.setup.computer && ui.showing!.before.player === 1) return 'wait';
  return match.setup.mode === 'junior' ? 'roll' : 'myCards';
}
