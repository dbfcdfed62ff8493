import { gameError, quote, type GameError } from '../../core/errors';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../platform/common-options';
import type { Flag } from '../../platform/option-reader';
import { readPuzzle } from './model/figures';
import { FAST_FIVE } from './model/game';
import type { RaceLink } from './model/race-link';
import type { Guide } from './public-types';

export interface Props extends CommonProps {
  lounge?: string;
  raceLink?: RaceLink;
  puzzle?: string;
  guide?: Flag;
  scoring?: string;
  noTimer?: Flag;
  noHints?: Flag;
}

export const GUIDES: Guide[] = ['none', 'outline', 'lines'];

/** A bare `guide` means the outline. */
export function guideWord(value: unknown): string {
  const word = tidyWord(value ?? false);
  return ['', 'true'].includes(word) ? 'outline' : word === 'false' ? 'none' : word;
}

/** The `puzzle` option, checked once for each value. */
export class SetPuzzles {
  puzzles?: string[];
  faults: GameError[] = [];
  private given = '';

  read(value: unknown): void {
    const given = String(value ?? '');
    if (given === this.given) return;
    this.given = given;
    this.puzzles = undefined;
    this.faults = [];
    try {
      const entries = given.split(/[;,]/, FAST_FIVE + 2).filter((entry) => entry.trim());
      if (entries.length > 1 && entries.length !== FAST_FIVE)
        throw gameError('invalid-puzzle', 'Give one puzzle, or five.');
      if (entries.length) this.puzzles = entries.map(readPuzzle);
    } catch (error) {
      const { code, message } = error as GameError;
      this.faults = [
        gameError(code, `puzzle=${quote(given)}: ${message} Use an id from getPuzzles(), or a puzzle's code.`),
      ];
      console.warn(`<battle-tans>: ${this.faults[0].message}`);
    }
  }
}
