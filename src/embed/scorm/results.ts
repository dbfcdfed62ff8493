import type { Progress, SkillProgress } from '../../core/goal';
import type { Lms } from './lms';
import type { Outbox } from './outbox';
import { meantId, meantScore } from './synonyms';

const SUCCESS = 'cmi.success_status';

/** Turns a pupil's progress into a status, a grade and an objective for each skill. */
export class Results {
  completed: boolean;
  /** −1 if there is none. Moodle counts writes in review mode, so a lower one is never sent. */
  private grade: number;
  private readonly passed: boolean;
  private readonly objectives: string[];

  constructor(
    private readonly lms: Lms,
    private readonly outbox: Outbox,
  ) {
    const { core, version } = lms.dialect;
    const stored = (name: string, scale: number): number => {
      const value = parseFloat(lms.get(`${core}.score.${name}`));
      return isNaN(value) ? -1 : meantScore(value * scale);
    };
    this.completed = ['completed', 'passed'].includes(lms.status);
    this.passed = version === '2004' && lms.get(SUCCESS) === 'passed';
    this.grade = Math.max(stored('raw', 1), version === '2004' ? stored('scaled', 100) : -1);
    this.objectives = Array.from({ length: lms.count('objectives') }, (_, index) =>
      meantId(lms.get(`cmi.objectives.${index}.id`)),
    );
  }

  /** Without a status Moodle marks the attempt completed, and any other exit discards the save. */
  begin(): void {
    const { lms, outbox } = this;
    const values = { [`${lms.dialect.core}.exit`]: 'suspend' };
    if (['not attempted', 'browsed'].includes(lms.status)) values[lms.dialect.status] = 'incomplete';
    for (const [name, value] of Object.entries(values)) {
      // At once, because the LMS may end the visit before the first commit.
      lms.set(name, value);
      outbox.put(name, value);
    }
  }

  /** Sends again what the LMS reports. If only the frame was reloaded, Moodle reports even what got lost. */
  repeat(): void {
    const { core, status } = this.lms.dialect;
    this.outbox.put(status, this.completed ? 'completed' : 'incomplete');
    if (this.grade >= 0) this.putScore(core, this.grade);
  }

  report({ done, total, score, skills = [] }: Progress): void {
    const { core, status, version } = this.lms.dialect;
    // A pupil who has only begun has no grade. One who is done may have 0.
    if ((score || done >= total) && score > this.grade) this.putScore(core, (this.grade = score));
    for (const skill of skills) this.reportObjective(skill);
    if (score === 100 && version === '2004' && !this.passed) this.outbox.put(SUCCESS, 'passed');
    if (done < total || this.completed) return;
    this.completed = true;
    this.outbox.put(status, 'completed');
  }

  private reportObjective({ id, done, total, score }: SkillProgress): void {
    const { objectives, outbox } = this;
    // An LMS takes new objectives only at the end of its list.
    if (!objectives.includes(id)) objectives.push(id);
    const prefix = `cmi.objectives.${objectives.indexOf(id)}`;
    outbox.put(`${prefix}.id`, id);
    if (!done) return;
    outbox.put(`${prefix}.${this.lms.dialect.objectiveStatus}`, total && done >= total ? 'completed' : 'incomplete');
    // An objective is evidence, not a grade, so it follows the share down too.
    this.putScore(prefix, score);
  }

  private putScore(prefix: string, score: number): void {
    const { lms, outbox } = this;
    outbox.put(`${prefix}.score.min`, 0);
    outbox.put(`${prefix}.score.max`, 100);
    outbox.put(`${prefix}.score.raw`, score);
    if (lms.dialect.version === '2004') outbox.put(`${prefix}.score.scaled`, score / 100);
  }
}
