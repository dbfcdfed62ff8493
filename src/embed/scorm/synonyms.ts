/** Too small for a gradebook to show. */
const NUDGE = 0.000001;

const WORDS: Record<string, string> = {
  completed: 'passed',
  incomplete: 'browsed',
  correct: '1',
  wrong: '0',
  'fill-in': 'performance',
};

/**
 * Another SCORM 1.2 text that tells a teacher the same. Moodle sends a value only if it differs from the one that it
 * last tried to send, so a value that got lost can go again only after its synonym has gone.
 */
export function synonymOf(name: string, text: string): string | undefined {
  // Moodle compares scores as numbers, so "100.0" would not do.
  if (name.includes('.score.')) return (Number(text) + (Number(text) < 100 ? NUDGE : -NUDGE)).toFixed(6);
  if (/(status|result|type)$/.test(name)) return WORDS[text];
  if (name.endsWith('.id')) return `${text}.`;
  if (/(response|pattern)$/.test(name)) return `${text} `;
  return undefined;
}

/** A score or an id as it was meant, if the LMS was left with its synonym. */
export const meantScore = (score: number): number => Number(score.toFixed(5));
export const meantId = (id: string): string => id.replace(/\.$/, '');
