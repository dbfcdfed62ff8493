import { otherPlayer, type Player } from '../../core/two-players';

import type { Translate } from '../../core/translate';
import type { Tune } from '../../runtime/app';
import type { TextKey } from './texts';
import type { Call, Fact, State } from './model/state';

/** A move that is being shown: what the pitch animates and the commentary tells. */
export interface Showing {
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
export const BEATS = { dice: 2, line: 0.9, call: 4, goal: 7 };

export function beatsOf(fact: Fact): number {
  if (fact.type === 'run') return Math.abs(fact.to - fact.from) * BEATS.line;
  if (fact.type === 'call' && fact.call === 'goal') return BEATS.goal;
  if (fact.type === 'call') return BIG_CALLS[fact.call] ? BEATS.call : 0;
  return fact.type === 'dice' ? BEATS.dice : 0;
}

/** The beat at which each fact starts, one after another, and then the one at which all is over. */
export function timelineOf(facts: Fact[]): number[] {
  return facts.reduce((starts, fact) => [...starts, starts.at(-1)! + beatsOf(fact)], [0]);
}

const CHANGES_OF_SIDE: Call[] = ['interception', 'block', 'turnover'];

/** The facts that have started. */
export function factsSoFar(showing?: Showing): Fact[] {
  const starts = timelineOf(showing?.facts ?? []);
  return showing?.facts.filter((_, index) => starts[index] <= showing.beat) ?? [];
}

export function isUnderWay(showing?: Showing): boolean {
  return !!showing && showing.beat < timelineOf(showing.facts).at(-1)!;
}

export function runOf(facts: Fact[]): Extract<Fact, { type: 'run' }> | undefined {
  return facts.find((fact) => fact.type === 'run');
}

export function callsOf(facts: Fact[]): Call[] {
  return facts.flatMap((fact) => (fact.type === 'call' ? fact.call : []));
}

/** The match as the pitch shows it: `after`, less whatever has not been shown yet. */
export function shownState(after: State, showing?: Showing): State {
  if (!showing || !isUnderWay(showing)) return after;
  const { before } = showing;
  const facts = factsSoFar(showing);
  const calls = callsOf(facts);
  const run = runOf(facts);
  return {
    ...before,
    phase: run || calls.includes('block') ? 'play' : before.phase,
    ball: run?.to ?? before.ball,
    goals: calls.includes('goal') ? after.goals : before.goals,
    attacker: calls.filter((call) => CHANGES_OF_SIDE.includes(call)).reduce(otherPlayer, before.attacker),
  };
}

export function commentary(
  t: Translate<TextKey>,
  names: Record<Player, string>,
  { player, attacker }: State,
  facts: Fact[],
): string {
  const name = names[player];
  const sentences = facts.map((fact) => {
    if (fact.type === 'card') return `${t(fact.card)}:`;
    if (fact.type === 'dice') return t('rolled', { name, first: fact.dice[0], second: fact.dice[1] });
    if (fact.type === 'run') return t('ran', { count: Math.abs(fact.to - fact.from) });
    return fact.call === 'goal' ? t('goalFor', { name: names[attacker] }) : t(`call-${fact.call}`, { name });
  });
  return sentences.join(' ');
}
