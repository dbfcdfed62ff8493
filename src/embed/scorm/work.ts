import type { Progress } from '../../core/goal';
import { isCount, isObject } from '../../core/json';
import type { Interaction } from './interactions';
import type { Lineage } from './lineage';
import { isRecords, type Records } from './suspend-data';

/** What a visit has done, in a form that a later visit can carry on with. */
export interface Work {
  format: 1;
  lineage: Lineage;
  /** The LMS had a status. So if it has none now, this is the work of another attempt. */
  begun: boolean;
  /** When a commit first gave it one. A page that was asked for before then does not show that status. */
  begunAt?: number;
  /** When the pupil last changed the save; 0 if never. */
  changedAt: number;
  records: Records;
  progress?: Progress;
  /** Those that had yet to arrive. */
  interactions: Interaction[];
  /** A result had yet to arrive. */
  resultsOwed: boolean;
  /** When this copy was made. */
  keptAt?: number;
}

function isInteraction(value: unknown): boolean {
  const [index, answer]: unknown[] = Array.isArray(value) ? value : [];
  return isCount(index) && isObject(answer) && typeof answer.puzzle === 'string' && Array.isArray(answer.answers);
}

export function isWork(value: unknown): value is Work {
  if (!isObject(value) || value.format !== 1) return false;
  const { lineage, records, interactions } = value;
  return (
    isObject(lineage) &&
    Array.isArray(lineage.visits) &&
    isRecords(records) &&
    Array.isArray(interactions) &&
    interactions.every(isInteraction)
  );
}
