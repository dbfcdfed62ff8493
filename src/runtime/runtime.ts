import { isRefused, refuse, type Refused } from '../core/errors';
import type { Match } from '../core/match';
import { OptionReader } from '../core/option-reader';
import type { Preferences } from '../core/preferences';
import type { Rows } from '../core/rows';
import { NO_STORAGE, type Save } from '../core/save';
import type { SaveStorage } from '../core/saved-record';
import { EMPTY_TALLY } from '../core/tally';
import type { Search, Searcher } from '../core/thoughts';
import { translator } from '../core/translate';
import type { App, AppTypes, CommonIntent, Intent, Message, Snapshot, Tune } from './app';
import { BLANK_FRAME, withPage } from './frame-state';
import { DEFAULT_STORAGE_KEY, readCommonOptions } from './options';
import { newsSince, saveProblems, type Report } from './reports';
import { sameAddress, SaveLink, type SaveAddress } from './save-link';
import { sceneOf, spokenSince, type Scene } from './scene';
import { asksWho, chosen, newMatch } from './snapshot';
import { advance, replaced, tell, type Step } from './step';
import { Tasks, type Timers } from './tasks';

/** All that the runtime needs from a browser, or from a test. */
export interface Ports<A extends AppTypes> extends Timers {
  storage: SaveStorage;
  searcher?: Searcher<A['searches']>;
  now(): number;
  date(): number;
  newId(): string;
  /** Should a save that is opened now go straight to the class lounge? */
  resumesLounge(): boolean;
  show(scene: Scene<A>): void;
  emit(name: string, detail: object): void;
  playTune(tune: Tune): void;
  /** Cuts off what the device's voice was saying, and reads this out. */
  speak(text: string, lang: string): void;
  warn(message: string): void;
}

type Given<A extends AppTypes> = Pick<Snapshot<A>, 'options' | 'lang' | 't' | 'canSpeak' | 'profile' | 'visibleSince'>;

const NO_ROWS: Rows = {};
const NO_CHOICES: Preferences = {};

/** Runs one game for one element: read the save, update, save, show, tell the host. */
export class Runtime<A extends AppTypes> {
  private given = { profile: '', canSpeak: false } as Given<A>;
  private snapshot?: Snapshot<A>;
  private scene?: Scene<A>;
  private save?: Save<A['game']>;
  /** The saved match as this element last read or wrote it. Any other was made elsewhere. */
  private knownMatch?: Match<A['game']>;
  private inPage = false;
  /** What the host knows. It is missing until the host has been told that the game is ready. */
  private told?: { report?: Report };
  private updating = false;
  private draining = false;
  private readonly queue: (() => void)[] = [];
  private readonly read: OptionReader;
  private readonly link: SaveLink<A['game']>;
  private readonly tasks: Tasks<A>;

  constructor(
    private readonly app: App<A>,
    private readonly ports: Ports<A>,
  ) {
    this.read = new OptionReader(app.tag, ports.warn);
    this.link = new SaveLink(app.game, () => this.refresh());
    this.tasks = new Tasks(ports, ports.searcher, (key, message) => this.dispatch(message, key));
  }

  /** Takes the host's properties and language. It is the first call that a runtime needs. */
  configure(props: A['props'], lang: string, strings?: object): void {
    const { app, read } = this;
    const common = readCommonOptions(read, props, app.goals);
    const t = translator(lang, [props.strings, strings, app.english]);
    const options = { ...common, ...app.readOptions(read, props, common, t) };
    this.changeGiven({ options, lang, t });
  }

  /** Timers and searches run only while the element is in a page. */
  attend(inPage: boolean, visible: boolean): void {
    this.inPage = inPage;
    this.link.setInPage(inPage);
    this.changeGiven({ visibleSince: inPage && visible ? (this.given.visibleSince ?? this.ports.now()) : undefined });
  }

  setCanSpeak(canSpeak: boolean): void {
    if (canSpeak !== this.given.canSpeak) this.changeGiven({ canSpeak });
  }

  /** A player's intent. */
  readonly send = (intent: Intent<A>): void => {
    const common = intent as CommonIntent;
    if (common.type === 'profile') this.changeGiven({ profile: common.profile });
    else this.dispatch(intent);
  };

  /** A host's call, which has taken effect on return unless it is refused. */
  call(intent: Intent<A>): Refused | undefined {
    if (asksWho(this.snapshot!)) return refuse('no-learner', 'Nobody has answered "Who is playing?" yet.');
    return this.dispatch(intent);
  }

  /** Catches up with storage, and gives things as they stand. */
  refresh(): Snapshot<A> {
    this.dispatch();
    return this.snapshot!;
  }

  state(): A['state'] {
    const snapshot = this.refresh();
    return this.app.stateOf?.(snapshot) ?? this.app.describe(snapshot.match);
  }

  /** From now on the host hears of progress and problems. */
  announce(): void {
    this.ports.emit('fs-ready', this.state());
    this.told = {};
    this.dispatch();
  }

  private changeGiven(changes: Partial<Given<A>>): void {
    const given = { ...this.given, ...changes };
    const hides = this.given.visibleSince !== undefined && given.visibleSince === undefined;
    if (this.save && (hides || !sameAddress(this.save, this.addressOf(given)))) this.dispatch({ type: 'leaving' });
    this.given = given;
    if (given.options) this.dispatch();
  }

  private addressOf({ options, profile }: Given<A>): SaveAddress {
    const keepsNothing = options.noStorage || (options.profiles && !profile);
    // Learners are lower case, so no host's name can meet a picture's.
    const learner = options.profiles ? `Profile ${profile}` : options.learner;
    return {
      storage: keepsNothing ? NO_STORAGE : (options.saveStorage ?? this.ports.storage),
      name: `${this.app.tag}:${JSON.stringify([options.storageKey, learner])}`,
    };
  }

  /** The one loop. Hosts and twins hear of it only once it is whole, so nothing calls back into it half-way. */
  private dispatch(message?: Message<A>, fromTask?: string): Refused | undefined {
    if (this.updating) {
      // Only a host's own storage can get here. What is being written needs no second look.
      if (message) this.queue.push(() => this.dispatch(message, fromTask));
      return undefined;
    }
    let refusal: Refused | undefined;
    this.updating = true;
    try {
      const fleeting = message && 'fleeting' in message;
      const found = fleeting ? { snapshot: { ...this.snapshot!, now: this.ports.now() }, events: [] } : this.catchUp();
      const outdated = fromTask && !this.app.tasks(found.snapshot).some(({ key }) => key === fromTask);
      const result = message && !outdated ? advance(this.app, found, message) : found;
      if (isRefused(result)) refusal = result;
      this.carryOut(isRefused(result) ? found : result, !message);
    } finally {
      this.updating = false;
    }
    this.drain();
    return refusal;
  }

  /** Reads the save, once, and tells the game of whatever has changed around it. */
  private catchUp(): Step<A> {
    const { app, ports, snapshot: before, knownMatch } = this;
    const address = this.addressOf(this.given);
    const sameSave = before && sameAddress(this.save, address);
    const save = (this.save = this.link.read(address));
    const match = (this.knownMatch = save.match.value);
    const found = {
      ...this.given,
      scores: save.scores.value ?? EMPTY_TALLY,
      rows: save.progress.value ?? NO_ROWS,
      choices: save.preferences.value ?? NO_CHOICES,
      now: ports.now(),
      date: ports.date(),
      nextId: ports.newId(),
      search: ports.searcher?.now as Search<A['searches']>,
    };

    if (!sameSave) {
      if (this.link.twins.length && found.options.storageKey === DEFAULT_STORAGE_KEY) hintAtKeys(app.tag, ports.warn);
      // Nothing that was opened for one learner may act on the next.
      const { tiny, size } = before?.frame ?? BLANK_FRAME;
      // But a code that came by a link waits for the child to choose her picture.
      const blank = before && asksWho(before) ? before.frame : { ...BLANK_FRAME, tiny, size };
      const frame = ports.resumesLounge() && !blank.page ? withPage(blank, 'lounge') : blank;
      const surroundings = { ...found, frame, movedElsewhere: false };
      const opened = match ?? newMatch(app, surroundings);
      const snapshot = { ...surroundings, match: opened, ui: {}, nextId: ports.newId() };
      return tell(app, { snapshot, events: [] }, { type: 'opened' });
    }

    let step: Step<A> = { snapshot: { ...before, ...found }, events: [] };
    if (match !== knownMatch) {
      const other = match ?? newMatch(app, step.snapshot);
      const snapshot = {
        ...step.snapshot,
        match: other,
        movedElsewhere: other.moves.length > 0,
        nextId: ports.newId(),
      };
      step = replaced(app, { ...step, snapshot }, before.match);
    }
    const sameOptions = found.options === before.options && found.choices === before.choices;
    return sameOptions ? step : tell(app, step, { type: 'options', before });
  }

  private carryOut(step: Step<A>, isLook: boolean): void {
    const { app, ports, queue, told } = this;
    const save = this.save!;
    const wrote = this.write(step, save);
    const progress = app.progress(step.snapshot);
    const shown = this.scene;
    const { scene, snapshot } = sceneOf(app, step, save, progress, shown);
    const spoken = step.speak ?? spokenSince(shown, scene);
    if (spoken !== undefined) ports.speak(spoken, scene.lang);
    if (!isLook || !this.shows(snapshot, scene)) ports.show((this.scene = scene));
    this.snapshot = snapshot;
    this.tasks.keep(this.inPage ? app.tasks(snapshot) : []);
    if (step.sound?.length && chosen(snapshot, snapshot.options.sound) === 'on') ports.playTune(step.sound);

    const faults = app.faults?.(snapshot) ?? [];
    for (const { message } of faults) this.read.warnOnce(message!);
    const events = [...step.events];
    if (told) {
      const report = {
        saveName: save.name,
        progress,
        problems: [...saveProblems(save), ...faults],
      };
      events.push(...newsSince(told.report, report));
      told.report = report;
    }
    if (wrote) queue.push(...this.link.twins.map((twin) => twin.onTwinSaved));
    if (step.toRoom) queue.push(() => snapshot.options.room?.tell(step.toRoom!));
    for (const [name, detail] of events) queue.push(() => ports.emit(name, detail));
  }

  /** A look at the save that finds nothing new draws nothing. */
  private shows(snapshot: Snapshot<A>, { saveNote }: Scene<A>): boolean {
    const drawnFrom = [
      'options',
      't',
      'canSpeak',
      'profile',
      'match',
      'scores',
      'rows',
      'choices',
      'frame',
      'ui',
    ] as const;
    return drawnFrom.every((key) => this.snapshot?.[key] === snapshot[key]) && this.scene!.saveNote === saveNote;
  }

  /** Saves what the step changed. True if it changed anything. */
  private write({ snapshot, savesMatch }: Step<A>, save: Save<A['game']>): boolean {
    const changes = [
      { record: save.match, value: snapshot.match, changed: savesMatch },
      { record: save.scores, value: snapshot.scores, changed: snapshot.scores !== (save.scores.value ?? EMPTY_TALLY) },
      { record: save.progress, value: snapshot.rows, changed: snapshot.rows !== (save.progress.value ?? NO_ROWS) },
      {
        record: save.preferences,
        value: snapshot.choices,
        changed: snapshot.choices !== (save.preferences.value ?? NO_CHOICES),
      },
    ].filter(({ changed }) => changed);
    for (const { record, value } of changes) record.set(value as never);
    if (changes.length) save.flush();
    this.knownMatch = save.match.value;
    return changes.length > 0;
  }

  private drain(): void {
    if (this.draining) return;
    this.draining = true;
    try {
      while (this.queue.length) this.queue.shift()!();
    } finally {
      this.draining = false;
    }
  }
}

let hintedAtKeys = false;

function hintAtKeys(tag: string, warn: (message: string) => void): void {
  if (!hintedAtKeys)
    warn(`<${tag}>: two elements show the same game. For separate games, give each its own storage-key.`);
  hintedAtKeys = true;
}
