import type { Progress, SkillProgress } from '../../core/goal';
import type { Lms } from './lms';
import { Outbox } from './outbox';
import { SuspendStorage } from './suspend-data';

/** One pupil's visit to the activity, from Initialize to Finish. */
export class Attempt {
  readonly storage: SuspendStorage;
  /** In browse mode nothing is written. */
  readonly browsing: boolean;
  private readonly outbox?: Outbox;
  private completed: boolean;
  private objectives?: string[];
  /** The grade that the LMS has; −1 if it has none. Moodle counts writes in review mode, so a lower one is never sent. */
  private grade?: number;
  /** The score last sent for each objective. */
  private readonly shares = new Map<string, number>();

  static start(lms: Lms, onFailing: (failing: boolean) => void): Attempt | undefined {
    return lms.start() ? new Attempt(lms, onFailing) : undefined;
  }

  private constructor(
    private readonly lms: Lms,
    onFailing: (failing: boolean) => void,
  ) {
    const { core, mode, status, suspendLimit } = lms.dialect;
    this.browsing = lms.get(mode) === 'browse';
    const outbox = (this.outbox = this.browsing ? undefined : new Outbox(lms, onFailing));
    this.storage = new SuspendStorage(lms.readSuspendData(), suspendLimit, (data) =>
      outbox?.put('cmi.suspend_data', data),
    );

    const found = lms.get(status);
    this.completed = ['completed', 'passed'].includes(found);
    // Without a status Moodle marks the attempt completed, and any other exit discards the save.
    if (['not attempted', 'unknown', 'browsed', ''].includes(found)) outbox?.put(status, 'incomplete');
    outbox?.put(`${core}.exit`, 'suspend');
    outbox?.send();

    document.addEventListener('visibilitychange', () => document.hidden && outbox?.send());
    addEventListener('pagehide', () => this.finish(), { once: true });
    // A page back from the back-forward cache has finished, and needs a new visit.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }

  report({ done, total, score, skills = [] }: Progress): void {
    const { status, version } = this.lms.dialect;
    // A pupil who has only begun has no grade. One who is done may have 0.
    if (score || done >= total) this.raiseGrade(score);
    for (const skill of skills) this.reportObjective(skill);
    if (score === 100 && version === '2004') this.outbox?.put('cmi.success_status', 'passed');
    if (done < total || this.completed) return;
    this.completed = true;
    this.outbox?.put(status, 'completed');
  }

  private reportObjective({ id, done, score }: SkillProgress): void {
    const { lms, outbox } = this;
    // An LMS takes new objectives only at the end of its list.
    const ids = (this.objectives ??= Array.from({ length: Number(lms.get('cmi.objectives._count')) || 0 }, (_, index) =>
      lms.get(`cmi.objectives.${index}.id`),
    ));
    if (!ids.includes(id)) outbox?.put(`cmi.objectives.${ids.push(id) - 1}.id`, id);
    if (!done) return;
    const prefix = `cmi.objectives.${ids.indexOf(id)}`;
    outbox?.put(`${prefix}.${lms.dialect.version === '2004' ? 'completion_status' : 'status'}`, 'completed');
    // An objective is evidence, not a grade, so it follows the share down too.
    if (this.shares.get(id) !== score) this.putScore(prefix, score);
    this.shares.set(id, score);
  }

  private raiseGrade(score: number): void {
    const { core, version } = this.lms.dialect;
    const stored = (name: string, scale: number): number => {
      const value = parseFloat(this.lms.get(`${core}.score.${name}`));
      return isNaN(value) ? -1 : value * scale;
    };
    this.grade ??= Math.max(stored('raw', 1), version === '2004' ? stored('scaled', 100) : -1);
    if (score > this.grade) this.putScore(core, (this.grade = score));
  }

  private putScore(prefix: string, score: number): void {
    const { lms, outbox } = this;
    outbox?.put(`${prefix}.score.min`, 0);
    outbox?.put(`${prefix}.score.max`, 100);
    outbox?.put(`${prefix}.score.raw`, score);
    if (lms.dialect.version === '2004') outbox?.put(`${prefix}.score.scaled`, score / 100);
  }

  private finish(): void {
    this.outbox?.close();
    this.lms.finish();
  }
}
