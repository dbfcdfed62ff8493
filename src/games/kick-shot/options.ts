import type { OptionReader } from '../../core/option-reader';
import type { Setting } from '../../core/preferences';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../runtime/options';
import { readSeats, type SeatOptions, type SeatProps } from '../../runtime/seats';
import { MAX_HALF_TURNS, MODES, type Mode } from './model/state';

export interface Props extends CommonProps, SeatProps {
  lounge?: string;
  mode?: string;
  halfTurns?: number | string;
  seed?: number | string;
}

export interface Options extends SeatOptions {
  mode: Setting<Mode>;
  halfTurns: number;
  seed: string;
  hasLounge: boolean;
}

/** The computer has one level here, and is always Player 2. */
export const COMPUTER_LEVEL = 1;

export function readOptions(read: OptionReader, props: Props): Options {
  return {
    ...readSeats(read, props, COMPUTER_LEVEL, 1),
    mode: { name: 'mode', given: read.choice('mode', props.mode, MODES), values: MODES },
    halfTurns: read.wholeNumber('half-turns', props.halfTurns, 1, MAX_HALF_TURNS, 30),
    seed: tidyWord(props.seed),
    hasLounge: !!props.lounge,
  };
}
