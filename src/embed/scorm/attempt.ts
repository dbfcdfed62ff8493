import type { Progress } from '../../core/goal';
import { Courier } from './courier';
import { Interactions, type Answer } from './interactions';
import { fingerprint, growsFrom, stamp, withVisit, type Lineage } from './lineage';
import type { Lms } from './lms';
import { Outbox } from './outbox';
import type { Clock } from './pacer';
import { Results } from './results';
import { decodeSuspendData, isFromNewerRelease, type Records } from './suspend-data';
import { openSuspendData, SuspendStorage } from './suspend-storage';
import { takeOver, type OpenChannel } from './windows';
import { UnsentWork, type TabStorage, type Work } from './work';

const SAVE = 'cmi.suspend_data';
const RESULT = /^cmi\.(core\.)?(score\.|\w+_status)/;

/** All that an attempt needs of the browser. */
export interface Surroundings {
  /** Tells this activity from the others in the LMS. */
  activity: string;
  /** Names this visit, without a dot. A later visit's name sorts later. */
  visit: string;
  clock: Clock;
  tabStorage(): TabStorage;
  openChannel: OpenChannel;
  isMoving(): boolean;
  /** Something that the pupil is shown may have changed, or `storage` has been replaced. */
  onChange(): void;
}

/** One pupil's visit to the activity, from Initialize to Finish. */
export class Attempt {
  storage: SuspendStorage;
  /** `superseded`: the activity has gone on in another window, and this one writes nothing more. */
  state: 'open' | 'superseded' | 'finished' = 'open';
  progress?: Progress;
  /** The LMS holds a save that cannot be read, and the pupil has yet to start afresh. */
  damaged: boolean;
  private readonly outbox: Outbox;
  private readonly results: Results;
  private readonly interactions: Interactions;
  private readonly courier: Courier;
  /** Missing if the LMS does not say who the pupil is. */
  private readonly unsent?: UnsentWork;
  private readonly found: { data?: string; begun: boolean };
  private lineage: Lineage;
  private begun: boolean;
  private begunAt?: number;
  private changedAt = 0;
  /** `loading` until the game first reports. What it saves by then is not the pupil's doing. */
  private game: 'loading' | 'untouched' | 'played' = 'loading';
  private saveChanged = false;
  private savesSent = 0;

  /** The LMS must have been started. */
  constructor(
    private readonly lms: Lms,
    private readonly around: Surroundings,
  ) {
    const { visit, clock } = around;
    const data = lms.readSuspendData();
    const { records, damaged } = openSuspendData(data, lms.dialect.suspendLimit);
    this.begun = !!data || lms.status !== 'not attempted';
    this.found = { data, begun: this.begun };
    this.lineage = { base: fingerprint(data ?? ''), visits: [visit] };
    this.damaged = damaged;
    this.storage = this.storageOf(records);
    this.outbox = new Outbox(lms);
    this.results = new Results(lms, this.outbox);
    this.interactions = new Interactions(lms, this.outbox);
    this.courier = new Courier(lms, this.outbox, clock, around.isMoving, {
      prepare: () => this.prepare(),
      settled: (arrived) => {
        if (arrived && !this.begun) [this.begun, this.begunAt] = [true, clock.now()];
        this.changed();
      },
    });

    const learner = lms.get(lms.dialect.learner);
    const name = `four-strength-scorm:${fingerprint(JSON.stringify([learner, around.activity]))}`;
    if (learner) this.unsent = new UnsentWork(around.tabStorage, name);
    this.results.begin();
    const kept = this.unsent?.read();
    if (kept && this.mayCarryOn(kept)) {
      this.outbox.doubting = kept.resultsOwed;
      this.carryOn(kept);
      this.outbox.doubting = false;
    }
    this.courier.sendSoon();
    takeOver(around.openChannel, name, {
      visit,
      standDown: () => (this.standDown() && learner ? this.work() : undefined),
      inherit: (work) => this.inherit(work),
    });
  }

  /** How many commits in a row have failed. */
  get failures(): number {
    return this.courier.failures;
  }

  /** The LMS is known to hold the activity as completed, with its grade. */
  get delivered(): boolean {
    return this.results.completed && !this.outbox.owed.some((name) => RESULT.test(name));
  }

  report(progress: Progress): void {
    if (this.state !== 'open') return;
    const owed = this.outbox.owed.length;
    this.results.report((this.progress = progress));
    if (this.game === 'loading') this.game = 'untouched';
    if (this.outbox.owed.length > owed) this.courier.sendSoon();
    this.changed();
  }

  answer(answer: Answer): void {
    if (this.state !== 'open') return;
    this.interactions.report(answer);
    this.courier.sendSoon();
    this.changed();
  }

  /** For when the line is back. */
  retry(): void {
    this.courier.sendSoon();
  }

  /** For when the page is hidden, or may be about to close. */
  flush(): void {
    this.courier.sendBlind();
    this.keepUnsent();
  }

  /** Ends the visit at the pupil's wish. False if the LMS did not take it. */
  handIn(): boolean {
    return this.finish() || (this.state === 'open' && this.lms.start() && this.finish());
  }

  /** Ends the visit because the page is closing. */
  close(): void {
    this.finish();
    this.courier.stop();
  }

  private finish(): boolean {
    this.flush();
    // Finish would send this window's values once more.
    if (this.state !== 'open') return false;
    this.courier.setSessionTime();
    if (!this.lms.finish()) return false;
    this.end('finished');
    return true;
  }

  private storageOf(records: Records | undefined): SuspendStorage {
    return new SuspendStorage(records, this.lms.dialect.suspendLimit, () => {
      if (this.state !== 'open') return;
      if (this.game !== 'loading')
        [this.game, this.changedAt, this.damaged] = ['played', this.around.clock.now(), false];
      this.saveChanged = true;
      this.courier.sendLater();
      this.changed();
    });
  }

  private prepare(): boolean {
    if (this.isStale()) this.standDown();
    if (this.state !== 'open') return false;
    if (this.saveChanged || this.outbox.owed.includes(SAVE))
      this.outbox.put(SAVE, this.storage.encode(stamp(this.around.visit, ++this.savesSent)));
    this.saveChanged = false;
    return true;
  }

  /** Where the LMS's reads are live, they show what another device has saved since. */
  private isStale(): boolean {
    const data = this.lms.readSuspendData();
    if (!data || growsFrom(this.lineage, data) || data === this.found.data) return false;
    return isFromNewerRelease(data) || !!decodeSuspendData(data);
  }

  private mayCarryOn({ lineage, begun, begunAt = 0 }: Work): boolean {
    const { data } = this.found;
    const isNewAttempt = begun && !this.found.begun && begunAt < this.lms.requestedAt;
    return data !== undefined && growsFrom(lineage, data) && !isNewAttempt;
  }

  private inherit(work: Work): void {
    if (this.state !== 'open' || this.game === 'played') return;
    if (work.changedAt <= this.changedAt || !this.mayCarryOn(work)) return;
    this.carryOn(work);
    this.changed();
  }

  private carryOn({ lineage, changedAt, records, progress, interactions, resultsOwed }: Work): void {
    this.lineage = withVisit(lineage, this.around.visit);
    this.changedAt = changedAt;
    this.storage = this.storageOf(records);
    this.saveChanged = true;
    if (resultsOwed) this.results.repeat();
    if (progress) this.results.report((this.progress = progress));
    for (const [index, answer] of interactions) this.interactions.report(answer, index);
    this.courier.sendSoon();
  }

  /** True if this window was open until now. */
  private standDown(): boolean {
    if (this.state !== 'open') return false;
    this.end('superseded');
    return true;
  }

  private end(state: 'superseded' | 'finished'): void {
    this.state = state;
    this.courier.stop();
    this.around.onChange();
  }

  private work(): Work | undefined {
    const { lineage, begun, begunAt, changedAt, progress, outbox } = this;
    const { records } = this.storage;
    const resultsOwed = outbox.owed.some((name) => name !== SAVE);
    return (
      records && {
        format: 1,
        lineage,
        begun,
        begunAt,
        changedAt,
        records,
        progress,
        interactions: this.interactions.unsent,
        resultsOwed,
      }
    );
  }

  private keepUnsent(): void {
    if (this.state === 'open') this.unsent?.keep(this.saveChanged || this.outbox.owed.length ? this.work() : undefined);
  }

  private changed(): void {
    this.keepUnsent();
    this.around.onChange();
  }
}
