import type { PageKey } from '../../locales/section';
import type { Attempt } from './attempt';

/** From this many failures on, waiting may not help. */
const LASTING_FAILURE = 4;

/** What the pupil is told about her attempt, if anything. */
export function noticeOf(attempt: Attempt): PageKey | undefined {
  const { state, failures, delivered, damaged, mark, progress } = attempt;
  if (state === 'paused') return attempt.owes ? 'pausedUnsent' : 'paused';
  if (state !== 'open') return state === 'finished' ? 'handedIn' : 'superseded';
  if (failures) return failures < LASTING_FAILURE ? 'notSent' : 'failing';
  if (mark.completed && !delivered) return 'sending';
  if (damaged) return 'damaged';
  // The LMS holds more than the save shows, as when the teacher has replaced the package.
  if (mark.completed && progress && progress.done < progress.total) return 'doneBefore';
  return progress && mark.grade > progress.score ? 'markStays' : undefined;
}
