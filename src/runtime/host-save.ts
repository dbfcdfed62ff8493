import { refuse, type Refused } from '../core/errors';
import { problemOf, type InstantStorage, type SaveStorage } from '../core/saved-record';
import { checkWritten, handled, inTime, isPromise, readAtOnce, textIn } from './host-answers';
import { Jobs, type Job } from './jobs';
import { Ledger, type Texts } from './ledger';
import type { SaveNames } from './save-names';
import type { Timers } from './tasks';

export interface HostPorts extends Pick<Timers, 'after'> {
  /** Has the browser ask before the page is closed, until the function that it returns is called. */
  keepPageOpen(): () => void;
}

/** A host that renders all the time, or because it was read, is not read all the time. */
const BETWEEN_COMPARISONS_MS = 5000;

/** For elements with the same storage and names to share. */
const opened = new WeakMap<SaveStorage, Map<string, HostSave>>();
/** These outlive their elements, so that a pupil who comes back finds her work. */
const owing = new Set<HostSave>();

/**
 * One save in a host's storage, which answers the runtime at once. Calls go straight through until the host returns a
 * promise. From then on the game plays on a copy in memory, and the host gets one job at a time.
 *
 * Neither a new object nor an old one is trusted to reach the same pupil: it has to show that it holds her records.
 */
export class HostSave implements InstantStorage {
  /** The host's storage holds other records by now, so the save has to be opened afresh. */
  outdated = false;
  private ledger: Ledger;
  /** The records that the game waits for, each with its first read if that is under way. */
  private readonly wanted = new Map<string, Promise<unknown> | undefined>();
  private readsLater = false;
  private writesLater = false;
  /** An object that the host gave since, and that has yet to be compared. */
  private offered?: SaveStorage;
  /** Each element's listener, and whether that element is showing this save. */
  private readonly listeners = new Map<() => void, boolean>();
  /** The pupil has gone, so the host's functions may be serving another. */
  private away = false;
  /** They did not show her records, so her writes wait for her return. */
  private parked = false;
  private trouble?: Refused;
  private readonly jobs: Jobs;
  private comparedLately = false;
  private letPageClose?: () => void;

  static open(host: SaveStorage, names: SaveNames, ports: HostPorts): HostSave {
    const shared = opened.get(host)?.get(names.name);
    if (shared && !shared.away && !shared.outdated) return shared;
    const earlier = [...owing].filter((save) => save.away && save.names.name === names.name).pop();
    return new HostSave(host, names, ports, earlier);
  }

  private constructor(
    private host: SaveStorage,
    private readonly names: SaveNames,
    private readonly ports: HostPorts,
    /** The same save as it was left, with writes that this one may have to take over. */
    private earlier?: HostSave,
  ) {
    this.ledger = this.newLedger();
    this.jobs = new Jobs(ports, {
      onFree: () => this.work(),
      onFailure: (error) => this.complain(error),
      onEnd: () => this.tell(),
    });
    this.adopt(host);
  }

  get waiting(): boolean {
    return this.wanted.size > 0 || !!this.earlier;
  }

  get owes(): boolean {
    return this.ledger.unsent.size > 0;
  }

  get problem(): Refused | undefined {
    return this.waiting || this.owes ? this.trouble : undefined;
  }

  get stuck(): boolean {
    return this.owes && (this.parked || !!this.trouble);
  }

  private get fromMemory(): boolean {
    return this.readsLater || this.writesLater || this.away || this.owes || !!this.jobs.running;
  }

  /** Throws for a record that has yet to arrive. */
  getItem(key: string): string | null {
    const known = this.fromMemory ? this.ledger.textOf(key) : undefined;
    if (known !== undefined) return known;
    if (this.away) throw new Error('The pupil has gone.');
    const answer = this.host.getItem(key);
    if (!isPromise(answer)) {
      const text = textIn(answer);
      this.ledger.held.set(key, text);
      return text;
    }
    this.readsLater = true;
    const pending = handled(answer);
    // A host with a cache may answer at once for a time.
    if (this.ledger.held.has(key)) return this.getItem(key);
    this.wanted.set(key, pending);
    this.work();
    throw new Error('The record has not arrived.');
  }

  setItem(key: string, text: string): void {
    if (this.waiting) throw new Error('The save has not arrived.');
    if (this.fromMemory) return this.ledger.owe(key, text);
    const answer = this.host.setItem(key, text);
    if (!isPromise(answer)) return this.ledger.confirm(key, text);
    this.writesLater = true;
    this.ledger.unsent.set(key, text);
    this.work(() => this.confirmed(key, text, answer));
  }

  join(listener: () => void): void {
    this.listeners.set(listener, true);
    if (this.away) this.comeBackIfShown();
    else this.work();
  }

  /** The element is out of the page. A pupil may sign out before a slow write has had its turn. */
  pause(listener: () => void): void {
    this.listeners.set(listener, false);
    this.away ||= this.fromMemory && !this.shown;
    this.tidy();
  }

  /** The element shows another save from now on. */
  leave(listener: () => void): void {
    this.listeners.set(listener, false);
    this.away = true;
    this.offered = undefined;
    if (this.shown) this.comeBackIfShown();
  }

  /** Takes a new object in place of the old one, if it holds the same records. */
  offer(host: SaveStorage): void {
    this.offered = host;
    const found = this.fromMemory ? undefined : readAtOnce(host, this.ledger.keys);
    if (found) this.decide(host, this.ledger.matches(found));
    else this.work();
  }

  /** Another device may have played on while this page was hidden. */
  lookAgain(): void {
    if (this.readsLater && !this.waiting) this.offer(this.offered ?? this.host);
  }

  private get shown(): boolean {
    return [...this.listeners.values()].includes(true);
  }

  /** A task later, when every element has read a change of learner that came with this one. */
  private comeBackIfShown(): void {
    this.ports.after(0, () => {
      if (!this.shown) return;
      this.away = this.parked = false;
      this.work();
      this.tell();
    });
  }

  private newLedger(): Ledger {
    return new Ledger(this.names.name, () => this.work());
  }

  private adopt(host: SaveStorage): void {
    this.host = host;
    opened.set(host, (opened.get(host) ?? new Map<string, HostSave>()).set(this.names.name, this));
  }

  private decide(host: SaveStorage, isSame: boolean): void {
    if (this.offered === host) this.offered = undefined;
    if (isSame) this.adopt(host);
    else this.outdated = true;
  }

  /** Starts the next job, unless one is under way. */
  private work(job = this.jobs.free ? this.nextJob() : undefined): void {
    if (job) this.jobs.run(job);
    this.tidy();
  }

  private nextJob(): Job | undefined {
    const { away, offered, owes, waiting, jobs } = this;
    if (away) return owes && !this.parked ? () => this.writeIfStillHers() : undefined;
    if (this.outdated) return undefined;
    // Writes come first, unless the old object has stopped working, as with a token that has run out.
    if (offered && !this.comparedLately && (jobs.failures || !(owes || waiting))) return () => this.compare(offered);
    if (this.earlier) return () => this.takeOver(this.earlier!);
    if (waiting) return () => this.load();
    return owes ? () => this.write() : undefined;
  }

  private complain(cause: unknown): void {
    const effect = this.waiting ? 'the game cannot be opened yet' : 'the game is not being saved';
    this.trouble ??= refuse(problemOf(cause), `saveStorage is failing, so ${effect}. ${String(cause)}`);
  }

  private recover(): void {
    this.jobs.failures = 0;
    this.trouble = undefined;
  }

  private patiently<Value>(answer: PromiseLike<Value>, onLost?: () => void): Promise<Value> {
    const onSlow = (): void => {
      if (this.waiting || this.owes) this.complain('It is slow to answer.');
      this.tell();
    };
    return inTime(answer, this.ports, onSlow, onLost);
  }

  private async read(host: SaveStorage, keys: string[]): Promise<Texts> {
    const readOne = async (key: string): Promise<[string, string | null]> => {
      const begun = this.wanted.get(key);
      if (begun) this.wanted.set(key, undefined);
      const answer = begun ?? host.getItem(key);
      this.readsLater ||= isPromise(answer);
      return [key, textIn(await answer)];
    };
    return new Map(await this.patiently(Promise.all(keys.map(readOne))));
  }

  private async load(): Promise<void> {
    // By then the game has asked for all its records.
    await Promise.resolve();
    const found = await this.read(this.host, [...this.wanted.keys()]);
    for (const [key, text] of found) this.ledger.held.set(key, text);
    // A host may set the learner first, and her storage a moment later.
    if (this.offered) await this.compare(this.offered);
    if (this.outdated) return;
    for (const key of found.keys()) this.wanted.delete(key);
    this.recover();
  }

  private async compare(host: SaveStorage): Promise<void> {
    const { ledger } = this;
    this.comparedLately = true;
    try {
      const keys = ledger.keys;
      const found = await this.read(host, keys);
      // A host that reads at once and writes later may answer from the records that it loaded at first.
      const old = this.readsLater ? undefined : readAtOnce(this.host, this.ledger.keys);
      const isSame =
        ledger.matches(found) || (this.writesLater && keys.every((key) => old?.get(key) === found.get(key)));
      if (!this.away) this.decide(host, isSame);
    } catch {
      // The old object serves on.
    }
    this.ports.after(BETWEEN_COMPARISONS_MS, () => {
      this.comparedLately = false;
      this.work();
    });
  }

  private async write(): Promise<void> {
    const [[key, text]] = this.ledger.unsent;
    const answer = this.host.setItem(key, text);
    this.writesLater ||= isPromise(answer);
    return this.confirmed(key, text, answer);
  }

  private async confirmed(key: string, text: string, answer: unknown): Promise<void> {
    const { ledger } = this;
    const written = Promise.resolve(answer);
    const repair = (): void => ledger.repair(key);
    const onLost = (): void => {
      ledger.overdue++;
      written.then(repair, repair);
    };
    ledger.attempt(key, text);
    checkWritten(await this.patiently(written, onLost));
    ledger.confirm(key, text);
    this.recover();
  }

  private async writeIfStillHers(): Promise<void> {
    const found = await this.read(this.host, this.ledger.keys);
    if (this.recognises(found)) return this.write();
    this.parked = this.away;
  }

  /** An empty storage could be anybody's. */
  private recognises(found: Texts): boolean {
    return this.ledger.matches(found) && [...found.values()].some(Boolean);
  }

  private async takeOver(earlier: HostSave): Promise<void> {
    const resume = earlier.jobs.rest();
    try {
      await this.patiently(Promise.resolve(earlier.jobs.running));
      if (this.away) return;
      const { ledger } = earlier;
      const found = await this.read(this.host, ledger.keys);
      if (this.away) return;
      const isHers = this.names.personal || this.host === earlier.host;
      if (earlier.away && (isHers ? ledger.matches(found) : earlier.recognises(found))) {
        earlier.ledger = earlier.newLedger();
        this.ledger = Object.assign(ledger, { onOwed: () => this.work() });
        this.writesLater = earlier.writesLater;
        if (this.offered) await this.compare(this.offered);
      }
      this.earlier = undefined;
      this.recover();
    } finally {
      resume();
    }
  }

  private tell(): void {
    for (const listener of [...this.listeners.keys()]) listener();
    this.tidy();
  }

  /** Holds on to this save, its elements and the page for only as long as there is work to do. */
  private tidy(): void {
    const { owes, listeners } = this;
    if (owes || this.ledger.overdue) owing.add(this);
    else owing.delete(this);
    if (owes && !this.parked) this.letPageClose ??= this.ports.keepPageOpen();
    else {
      this.letPageClose?.();
      this.letPageClose = undefined;
    }
    if (!owes && !this.jobs.running) for (const [listener, shows] of listeners) if (!shows) listeners.delete(listener);
  }
}
