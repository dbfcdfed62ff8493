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
  /** The best score under each prefix. Moodle counts writes in review mode, so a lower one is never sent. */
  private readonly best = new Map<string, number>();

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
    const { core, status, version } = this.lms.dialect;
    this.raiseScore(core, score);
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
    this.raiseScore(prefix, score);
  }

  private raiseScore(prefix: string, score: number): void {
    const { lms, outbox } = this;
    const scaled = lms.dialect.version === '2004';
    const stored = (): number =>
      Math.max(
        Number(lms.get(`${prefix}.score.raw`)) || 0,
        scaled ? Number(lms.get(`${prefix}.score.scaled`)) * 100 || 0 : 0,
      );
    const best = this.best.get(prefix) ?? stored();
    this.best.set(prefix, Math.max(best, score));
    if (score <= best) return;
    outbox?.put(`${prefix}.score.min`, 0);
    outbox?.put(`${prefix}.score.max`, 100);
    outbox?.put(`${prefix}.score.raw`, score);
    if (scaled) outbox?.put(`${prefix}.score.scaled`, score / 100);
  }

  private finish(): void {
    this.outbox?.close();
    this.lms.finish();
  }
}
