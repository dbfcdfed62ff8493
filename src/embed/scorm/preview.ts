import type { Lms } from './lms';

export function isPreview(lms: Lms): boolean {
  return lms.get(lms.dialect.mode) === 'browse';
}

/** Even in a preview, Moodle's Finish turns "not attempted" into "completed". Only SCORM 1.2 has a word to stop it. */
export function markBrowsed(lms: Lms): void {
  const { version, status } = lms.dialect;
  if (version !== '1.2' || lms.status !== 'not attempted') return;
  lms.set(status, 'browsed');
  lms.commitUnchecked();
}
