import type { Player } from '../../core/two-players';
import type { Tune } from '../../platform/sound';
import type { Translate } from '../../platform/translate';
import type { TextKey } from './locales/en';
import type { Call, Fact } from './model/state';

/** A move with its facts: what the pitch animates and the commentary tells. */
export interface Action {
  player: Player;
  facts: Fact[];
}

/** The calls that pop up over the pitch, and their sounds. */
export const BIG_CALLS: Partial<Record<Call, Tune>> = {
  interception: [659, 440, 659],
  shot: [262, 392, 587],
  block: [196, 147],
  goal: [523, 659, 784, 1047, 1047],
  turnover: [330, 262],
  'half-time': [1319, 1319],
};

/** Lengths in beats. A beat is `--fs-motion`. */
export const BEATS = { dice: 2, line: 0.9, call: 4 };

export interface Timeline {
  run?: { from: number; to: number; start: number };
  calls: { call: Call; start: number }[];
  length: number;
}

/** When each fact is shown, one after another. */
export function timelineOf(facts: Fact[]): Timeline {
  const timeline: Timeline = { calls: [], length: 0 };
  for (const fact of facts) {
    const start = timeline.length;
    if (fact.type === 'dice') timeline.length += BEATS.dice;
    if (fact.type === 'run') {
      timeline.run = { from: fact.from, to: fact.to, start };
      timeline.length += Math.abs(fact.to - fact.from) * BEATS.line;
    }
    if (fact.type === 'call' && BIG_CALLS[fact.call]) {
      timeline.calls.push({ call: fact.call, start });
      timeline.length += BEATS.call;
    }
  }
  return timeline;
}

export function commentary(t: Translate<TextKey>, name: string, facts: Fact[]): string {
  const sentences = facts.map((fact) => {
    if (fact.type === 'card') return `${t(fact.card)}:`;
    if (fact.type === 'dice') return t('rolled', { name, first: fact.dice[0], second: fact.dice[1] });
    return fact.type === 'run' ? t('ran', { count: Math.abs(fact.to - fact.from) }) : t(`call-${fact.call}`, { name });
  });
  return sentences.join(' ');
}
