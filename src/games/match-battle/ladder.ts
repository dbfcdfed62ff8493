import { gameError, type GameError } from '../../core/errors';
import type { Totals } from '../../core/tally';
import { LADDER, readBosses, type Boss } from './model/bosses';
import { beatenTotal } from './model/game';

/** The bosses on offer: the host's, or the built-in ones if it gives none or they are not valid. */
export class Ladder {
  bosses: Boss[] = LADDER;
  faults: GameError[] = [];
  private given: unknown;

  read(given: unknown): void {
    if (given === this.given) return;
    this.given = given;
    this.bosses = LADDER;
    this.faults = [];
    try {
      if (given) this.bosses = readBosses(given);
    } catch (error) {
      this.faults = [gameError('invalid-bosses', `${(error as Error).message} Using the built-in bosses.`)];
      console.warn(`<match-battle>: ${this.faults[0].message}`);
    }
  }

  /** The place of the first boss not yet beaten, or of the last. */
  reached(totals: Totals): number {
    const next = this.bosses.findIndex((boss) => !totals[beatenTotal(boss)]);
    return next < 0 ? this.bosses.length - 1 : next;
  }
}
