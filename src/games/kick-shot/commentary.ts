import { otherPlayer, type Player } from '../../core/two-players';
import type { Tune } from '../../platform/sound';
import type { Translate } from '../../platform/translate';
import type { TextKey } from './locales/en';
import type { Call, Fact, State } from './model/state';

/** A move that is being shown: what the pitch animates and the commentary tells. */
export interface Action {
  before: State;
  facts: Fact[];
  /** How far the showing has got. What comes later must not be given away. */
  beat: number;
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

const CHANGES_OF_SIDE: Call[] = ['interception', 'block', 'turnover'];

/** The facts before the first call that has yet to pop up. */
export function factsSoFar({ facts, beat }: Action): Fact[] {
  const next = timelineOf(facts).calls.find(({ start }) => start > beat);
  return next
    ? facts.slice(
        0,
        facts.findIndex((fact) => fact.type === 'call' && fact.call === next.call),
      )
    : facts;
}

export function isUnderWay(action?: Action): action is Action {
  return !!action && action.beat < timelineOf(action.facts).length;
}

/** The match as the pitch shows it: `after`, less whatever has not been called yet. */
export function shownState(after: State, action?: Action): State {
  if (!isUnderWay(action)) return after;
  const { before } = action;
  const calls = factsSoFar(action).flatMap((fact) => (fact.type === 'call' ? fact.call : []));
  return {
    ...before,
    dice: after.dice,
    ball: timelineOf(action.facts).run?.to ?? before.ball,
    goals: calls.includes('goal') ? after.goals : before.goals,
    attacker: calls.filter((call) => CHANGES_OF_SIDE.includes(call)).reduce(otherPlayer, before.attacker),
  };
}

export function commentary(
  t: Translate<TextKey>,
  nameOf: (player: Player) => string,
  { player, attacker }: State,
  facts: Fact[],
): string {
  const name = nameOf(player);
  const sentences = facts.map((fact) => {
    if (fact.type === 'card') return `${t(fact.card)}:`;
    if (fact.type === 'dice') return t('rolled', { name, first: fact.dice[0], second: fact.dice[1] });
    if (fact.type === 'run') return t('ran', { count: Math.abs(fact.to - fact.from) });
    return fact.call === 'goal' ? t('goalFor', { name: nameOf(attacker) }) : t(`call-${fact.call}`, { name });
  });
  return sentences.join(' ');
}
