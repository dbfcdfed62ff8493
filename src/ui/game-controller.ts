import { forceUpdate } from '@stencil/core';
import { gameError, type GameError } from '../core/errors';
import type { Game, GameTypes } from '../core/game';
import { isGoalTotal, progressOf, type Goal, type Progress } from '../core/goal';
import type { Match } from '../core/match';
import { printSaveCode, readSaveCode, type SaveCodeStyle } from '../core/save-code';
import { readCommonOptions, type CommonOptions, type CommonProps } from '../platform/common-options';
import { findLocale, watchLanguage } from '../platform/language';
import { OptionReader } from '../platform/option-reader';
import { Session } from '../platform/session';
import { playTune, type Tune } from '../platform/sound';
import { translator } from '../platform/translate';
import { HostReporter } from './host-reporter';
import { Shell } from './shell';

export const OFF_ON = ['off', 'on'] as const;
export type Switch = (typeof OFF_ON)[number];

export interface GameDefinition<T extends GameTypes> {
  tag: string;
  game: Game<T>;
  english: object;
  goals: readonly Goal[];
  saveCode: SaveCodeStyle;
}

/** What every game's controller does: its life in the page, its save, and its events. */
export abstract class GameController<T extends GameTypes = GameTypes, Props extends CommonProps = CommonProps> {
  readonly shell: Shell;
  readonly session: Session<T>;
  options!: CommonOptions;
  /** The picture chosen under "Who is playing?". */
  profile = '';
  readonly host: HostReporter;
  protected readonly read: OptionReader;
  private stopWatching?: () => void;
  private shown?: Match<T>;

  constructor(
    protected readonly element: HTMLElement,
    readonly props: Props,
    private readonly definition: GameDefinition<T>,
  ) {
    this.shell = new Shell(element);
    this.host = new HostReporter(element, definition.tag);
    this.read = new OptionReader(definition.tag);
    this.session = new Session(definition.tag, definition.game, this);
  }

  abstract setup(id: string): T['setup'];
  /** A match as `getState()` and the events give it. */
  abstract describe(match: Match<T>): object;
  /** The status line. */
  abstract get status(): string;
  /** Reads the game's own options; the common ones are read already. */
  protected abstract readOptions(): void;
  /** The match on show changed, by whatever route. `before` is missing when a save was just opened. */
  protected abstract matchChanged(before: Match<T> | undefined): void;

  get sound(): Switch {
    return this.session.setting<Switch>('sound', 'off', OFF_ON);
  }

  get asksWho(): boolean {
    return this.options.profiles && !this.profile;
  }

  get saveNote(): 'notSaved' | 'damaged' | undefined {
    const { blocked, damaged } = this.session.save;
    return blocked ? 'notSaved' : damaged && !this.session.match.moves.length ? 'damaged' : undefined;
  }

  connect(): void {
    this.session.link.connect();
    this.stopWatching?.();
    this.stopWatching = watchLanguage(this.element, () => this.refresh());
    this.shown = undefined;
    // The store forgets an element that was detached when it changed.
    forceUpdate(this.props);
  }

  disconnect(): void {
    this.session.link.disconnect();
    this.stopWatching?.();
  }

  loaded(): void {
    // A task later, so that a script just below the element has added its listeners.
    setTimeout(() => {
      this.host.ready(this.getState());
    });
  }

  /** Catches up with the properties and the save. Every action and every render starts here. */
  sync(): void {
    const { shell, session, props } = this;
    const save = session.save;
    const { tag, english, goals } = this.definition;
    const { lang, strings } = findLocale(tag, this.element);
    this.options = readCommonOptions(this.read, props, goals, this.profile);
    shell.lang = lang;
    shell.t = translator(lang, [props.strings, strings, english]);
    this.readOptions();
    session.sync(this.options);

    const before = save === session.save ? this.shown : undefined;
    const match = (this.shown = session.match);
    if (match !== before) this.matchChanged(before);
    // Nothing that was opened for one learner or one game may act on the next.
    if (save && save !== session.save) shell.reset();
    const { page } = shell.state;
    if (page === 'cancel' && (match.id !== before?.id || session.over)) shell.close();
    if (page === 'settings' && this.options.noSettings) shell.close();
    // Later, because a host's listener may call back into the game.
    queueMicrotask(() => this.host.report(session.save, this.progress(), this.faults()));
  }

  /** `sync`, for an action that changes the save. */
  act(): void {
    this.sync();
    if (this.asksWho) throw gameError('no-learner', 'Nobody has answered "Who is playing?" yet.');
  }

  refresh(): void {
    this.sync();
    this.shell.redraw();
  }

  getState(): object {
    this.sync();
    return this.describe(this.session.match);
  }

  newGame(): void {
    this.act();
    const canceled = this.session.restart();
    this.shell.say(this.shell.t('newGame'), this.status);
    if (canceled) this.host.emit('fs-game-end', this.describe(canceled));
  }

  cancelGame(): void {
    this.act();
    const match = this.session.cancel();
    this.shell.say(this.status);
    this.host.emit('fs-game-end', this.describe(match));
  }

  confirmCancel(): void {
    this.sync();
    // Another tab may have ended the game since the question was asked, which closes the question.
    if (this.shell.state.page === 'cancel') this.cancelGame();
  }

  resetScores(): void {
    this.act();
    this.session.resetScores((total) => this.outlastsReset(total));
  }

  exportSave(): string {
    this.sync();
    return printSaveCode(this.session.save, this.definition.saveCode);
  }

  /** Refuses a bad code now, and returns the step that opens a good one. */
  checkSave(code: unknown): () => void {
    this.act();
    const replace = readSaveCode(this.session.save, this.definition.saveCode, code);
    return () => {
      replace();
      this.shown = undefined;
      this.session.link.commit();
      this.shell.say(this.status);
    };
  }

  chooseProfile(profile: string): void {
    this.profile = profile;
    this.refresh();
  }

  choose(name: string, value: string, hostValue: string): void {
    this.sync();
    this.session.choose(name, value, hostValue);
  }

  chooseSound(value: Switch): void {
    this.choose('sound', value, 'off');
    this.playSound([523, 784]);
  }

  playSound(tune: Tune): void {
    if (this.sound === 'on') playTune(tune);
  }

  /** Resetting the scoreboard does not undo a pupil's work. */
  protected outlastsReset(total: string): boolean {
    return isGoalTotal(total);
  }

  /** What is wrong with the content that the host gave. */
  protected faults(): GameError[] {
    return [];
  }

  protected progress(): Progress {
    const { goal, goalCount } = this.options;
    return progressOf(goal, goalCount, this.session.totals[goal === 'win' ? 'won' : 'finished']);
  }
}
