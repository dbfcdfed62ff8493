import { isRefused, quote, refuse, type Refused, type Result } from '../../core/errors';
import { SCORINGS, type Scoring } from '../../core/goal';
import type { Flag, OptionReader } from '../../core/option-reader';
import type { Setting } from '../../core/preferences';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../runtime/options';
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

export interface Options {
  /** The puzzles that the host set, if it set any. */
  puzzles?: string[];
  guide: Setting<Guide>;
  scoring: Scoring;
  timed: boolean;
  noHints: boolean;
  hasLounge: boolean;
  raceLink?: RaceLink;
  faults: Refused[];
}

const GUIDES: Guide[] = ['none', 'outline', 'lines'];

/** A bare `guide` means the outline. */
function guideWord(value: unknown): string {
  const word = tidyWord(value ?? false);
  return ['', 'true'].includes(word) ? 'outline' : word === 'false' ? 'none' : word;
}

function readPuzzles(given: string): Result<string[]> {
  const entries = given.split(/[;,]/, FAST_FIVE + 2).filter((entry) => entry.trim());
  if (entries.length > 1 && entries.length !== FAST_FIVE) return refuse('invalid-puzzle', 'Give one puzzle, or five.');
  const puzzles = entries.map(readPuzzle);
  return puzzles.find(isRefused) ?? (puzzles as string[]);
}

export function readOptions(read: OptionReader, props: Props): Options {
  const puzzles = readPuzzles(String(props.puzzle ?? ''));
  const advice = "Use an id from getPuzzles(), or a puzzle's code.";
  return {
    puzzles: !isRefused(puzzles) && puzzles.length ? puzzles : undefined,
    guide: { name: 'guide', given: read.choice('guide', guideWord(props.guide), GUIDES), values: GUIDES },
    scoring: read.choice('scoring', props.scoring, SCORINGS),
    timed: !read.flag('no-timer', props.noTimer),
    noHints: read.flag('no-hints', props.noHints),
    hasLounge: !!props.lounge,
    raceLink: props.raceLink,
    faults: isRefused(puzzles)
      ? [refuse(puzzles.refused, `puzzle=${quote(props.puzzle)}: ${puzzles.message} ${advice}`)]
      : [],
  };
}
