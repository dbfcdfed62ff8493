import type { Advice } from '../coach/hint';
import { reasonFor } from '../coach/marks';
import type { Outcome } from '../coach/record';
import { landingCell, otherPlayer } from '../model/board';
import { playerToMove, type Position } from '../model/position';
import type { Hint, Moment, Snapshot, Task } from '../types';

/** Impatient presses during the search must not skip the question. */
export function nextStep(hint?: Hint): Hint {
  return hint?.advice ? { ...hint, step: hint.step + 1 } : { step: 1 };
}

/** The step of a hint that names the column. */
const TELLING_STEP = 3;

export function tellsColumn(hint?: Hint): boolean {
  return !!hint && hint.step >= TELLING_STEP;
}

/** What the next press of Hint does to a puzzle. */
export function hintOutcome(hint?: Hint): Outcome {
  return tellsColumn(nextStep(hint)) ? 'told' : 'hint';
}

export function hintTasks(position: Position, hint?: Hint): Task[] {
  if (!hint || hint.advice) return [];
  const message: Task['message'] = (advice: Advice) => ({ type: 'advised', advice });
  return [{ key: `advice ${position.rules} ${position.moves}`, search: { name: 'advice', args: [position] }, message }];
}

/** What a hint adds to its position's moment. */
export function hintMoment({ t }: Snapshot, position: Position, names: Moment['names'], hint?: Hint): Partial<Moment> {
  if (!hint?.advice) return hint ? { note: t('wait'), mood: 'thinking' } : {};
  const { reason, column, cells } = hint.advice;
  const values = { name: names[otherPlayer(playerToMove(position))], column };
  if (hint.step === 1) return { note: t(`ask-${reason}`, values) };
  if (hint.step === 2) return { note: `${t('look')} ${t(`ask-${reason}`, values)}`, look: cells };
  const threats = reasonFor(position, reason, column);
  const point = landingCell(position.board, column);
  return { note: t(`why-${reason}`, values), look: threats.length ? undefined : cells, threats, point };
}
