// The first round of a child's first fight: see where the blow lands, shield that column, watch the subtraction.
import { matchOutcome } from '../../core/match';
import type { Surroundings } from '../../runtime/app';
import { startFight, type Fight } from './model/fight';
import { matchBattle } from './model/game';
import { SWAPS, type Swap } from './model/grid';
import { bestPlan } from './model/plan';
import { quickestShielding } from './model/shield-lesson';
import type { MatchBattle, Snapshot } from './types';
import { subtraction } from './words';

export interface GuideStep {
  words: string;
  column: number;
  /** There is none until she presses Show me. */
  swap?: Swap;
}

export function isFirstFight({ scores, options }: Surroundings<MatchBattle>): boolean {
  return !scores.totals.finished && !options.noHints;
}

/** Every picture of an animation asks again, and these answers take a search. */
function remembered<About extends object, Answer>(find: (about: About) => Answer): (about: About) => Answer {
  const known = new WeakMap<About, Answer>();
  return (about) => {
    if (!known.has(about)) known.set(about, find(about));
    return known.get(about)!;
  };
}

/** It follows from the opening grid, so it stays the same through the round, and through a reload. */
const guideColumn = remembered(({ boss, seed }: Snapshot['match']['setup']) => {
  const opening = startFight(boss, seed);
  const blow = Math.max(...opening.skill.attack);
  return blow ? (quickestShielding(opening)?.column ?? opening.skill.attack.indexOf(blow)) : undefined;
});

const guideShielding = remembered(({ setup, state }: Snapshot['match']) =>
  quickestShielding(state, [guideColumn(setup)!]),
);

/** After a reload, a first swap that was the coach's shows that she was following it. */
export function wasGuided(snapshot: Snapshot): boolean {
  const { setup, moves, state } = snapshot.match;
  if (!isFirstFight(snapshot) || state.round > 1 || !moves.length) return false;
  return SWAPS[moves[0]] === quickestShielding(startFight(setup.boss, setup.seed))?.swap;
}

/** A move instead of Show me ends the guide. */
export function guideStep(snapshot: Snapshot): GuideStep | undefined {
  const { t, match, ui } = snapshot;
  const { state } = match;
  if (!isFirstFight(snapshot) || state.round > 1 || matchOutcome(matchBattle, match)) return undefined;
  if (match.moves.length && !ui.guided) return undefined;
  const column = guideColumn(match.setup);
  if (column === undefined) return undefined;
  if (!ui.guided) return { column, words: t('guideLook', { column: column + 1 }) };

  const isShielded = state.defence[column] > 0;
  const shielding = isShielded ? undefined : guideShielding(match);
  if (shielding) {
    const { swap, swapsLeft, amount } = shielding;
    return { column, swap, words: swapsLeft > 1 ? t('guideCloser') : t('guideShield', { count: amount }) };
  }
  const { swap, reason, amount } = bestPlan(state);
  if (state.wait === 1) return { column, swap, words: t('guideWatch') };
  return { column, swap, words: isShielded ? t(`hint-${reason}`, { count: amount }) : t('guideNoShield') };
}

/** `fight` is as it stood for the round's battle. */
export function lastWords(snapshot: Snapshot, { skill, defence }: Fight): string {
  const { t } = snapshot;
  const column = guideColumn(snapshot.match.setup)!;
  return t('guideSum', { column: column + 1, sum: subtraction(t, skill.attack[column], defence[column]) });
}
