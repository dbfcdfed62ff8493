// The first round of a child's first fight: see where the blow lands, shield that column, watch the subtraction.
import { matchOutcome } from '../../core/match';
import { damageOf } from './model/fight';
import { matchBattle } from './model/game';
import type { Swap } from './model/grid';
import { bestPlan, shieldPlan } from './model/plan';
import type { Snapshot } from './types';

export interface GuideStep {
  words: string;
  column: number;
  /** The first step has none, and waits for Show me. A move instead of that ends the guide. */
  swap?: Swap;
}

export function guideStep({ t, match, scores, options, ui }: Snapshot): GuideStep | undefined {
  const { state, moves } = match;
  const isFirstRound = !scores.totals.finished && state.round === 1 && !matchOutcome(matchBattle, match);
  if (!isFirstRound || options.noHints || ui.hinted || (moves.length && !ui.guided)) return undefined;
  const blow = Math.max(...state.skill.attack);
  const column = state.skill.attack.indexOf(blow);
  if (!blow) return undefined;
  if (!ui.guided) return { column, words: t('guideLook', { column: column + 1 }) };

  const { swap, reason, amount } = shieldPlan(state) ?? bestPlan(state);
  if (state.wait === 1 && moves.length) return { column, swap, words: t('guideWatch') };
  const isShielded = !damageOf(state).taken[column];
  if (reason === 'shield' || isShielded) return { column, swap, words: t(`hint-${reason}`, { count: amount }) };
  return { column, swap, words: t('guideNoShield') };
}
