import { isRefused, type Refused, type Result } from '../../core/errors';
import type { Flag, OptionReader } from '../../core/option-reader';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../runtime/options';
import { readBossJson } from './boss-json';
import { LADDER, type Boss } from './model/bosses';
import { readBosses } from './model/read-bosses';

export interface Props extends CommonProps {
  boss?: number | string;
  bosses?: unknown;
  seed?: number | string;
  noHints?: Flag;
}

export interface Options {
  /** The host's bosses, or the built-in ones if it gives none or they are not valid. */
  ladder: Boss[];
  fixedBoss?: Boss;
  seed: string;
  noHints: boolean;
  faults: Refused[];
}

/** A host's ladder, as a list or as its JSON. */
function readLadder(bosses: unknown): Result<Boss[]> {
  const parsed = typeof bosses === 'string' ? readBossJson(bosses) : { value: bosses };
  return isRefused(parsed) ? parsed : readBosses(parsed.value);
}

export function readOptions(read: OptionReader, props: Props): Options {
  const given = props.bosses ? readLadder(props.bosses) : LADDER;
  const ladder = isRefused(given) ? LADDER : given;
  const names = ladder.map(({ name }) => tidyWord(name));
  const word = tidyWord(props.boss);
  const fixedBoss = ladder[names.indexOf(word)] ?? ladder[Number(word) - 1];
  if (word && !fixedBoss)
    read.warn('boss', props.boss, `Use 1 to ${names.length}, or ${names.join(', ')}. Using the ladder.`);
  return {
    ladder,
    fixedBoss,
    seed: tidyWord(props.seed),
    noHints: read.flag('no-hints', props.noHints),
    faults: isRefused(given) ? [{ ...given, message: `${given.message} Using the built-in bosses.` }] : [],
  };
}
