import { forceUpdate } from '@stencil/core';
import type { Game, GameTypes } from '../core/game';
import type { Match } from '../core/match';
import type { SaveProblem } from '../core/saved-record';
import { readCommonOptions, type CommonOptions, type CommonProps } from '../platform/common-options';
import { OptionReader } from '../platform/option-reader';
import { Session } from '../platform/session';
import { playTune, type Tune } from '../platform/sound';
import { translator } from '../platform/translate';
import { Shell } from './shell';

export const OFF_ON = ['off', 'on'] as const;
export type Switch = (typeof OFF_ON)[number];

const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'storage-unavailable': 'Storage is blocked, so the game is not being saved.',
  'storage-full': 'Storage is full, so the game is not being saved.',
  'save-newer': 'The save is from a newer release. It is left as it is, and this game is not being saved.',
  'save-unreadable': 'Part of the save was unreadable and has been set aside.',
};

export interface GameDefinition<T extends GameTypes> {
  tag: string;
  game: Game<T>;
  english: object;
}

/** What every game's controller does: its life in the page, its save, and its events. */
export abstract class GameController<T extends GameTypes = GameTypes, Props extends CommonProps = CommonProps> {
  readonly shell: Shell;
  readonly session: Session<T>;
  options!: CommonOptions;
  protected readonly read: OptionReader;
  private ready = false;
  private reported: SaveProblem[] = [];
  private shown?: Match<T>;

  constructor(
    protected readonly element: HTMLElement,
    protected readonly props: Props,
    private readonly definition: GameDefinition<T>,
  ) {
    this.shell = new Shell(element);
    this.read = new OptionReader(definition.tag);
    this.session = new Session(definition.tag, definition.game, this);
  }

  abstract setup(): T['setup'];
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

  get saveNote(): 'notSaved' | 'damaged' | undefined {
    const { blocked, damaged } = this.session.save;
    return blocked ? 'notSaved' : damaged && !this.session.match.moves.length ? 'damaged' : undefined;
  }

  connect(): void {
    this.session.link.connect();
    this.shown = undefined;
    // The store forgets an element that was detached when it changed.
    forceUpdate(this.props);
  }

  disconnect(): void {
    this.session.link.disconnect();
  }

  loaded(): void {
    // A task later, so that a script just below the element has added its listeners.
    setTimeout(() => {
      this.ready = true;
      this.emit('fs-ready', this.getState());
      this.reportProblems();
    });
  }

  /** Catches up with the properties and the save. Every action and every render starts here. */
  sync(): void {
    const { shell, session, props } = this;
    const save = session.save;
    this.options = readCommonOptions(this.read, props);
    shell.t = translator(shell.lang, [props.strings, this.definition.english]);
    this.readOptions();
    session.sync(this.options);

    const before = save === session.save ? this.shown : undefined;
    const match = (this.shown = session.match);
    if (match !== before) this.matchChanged(before);
    const staleQuestion = shell.state.page === 'cancel' && (match.id !== before?.id || session.over);
    if (staleQuestion || (shell.state.page === 'settings' && this.options.noSettings)) shell.close();
    // Later, because a host's listener may call back into the game.
    queueMicrotask(() => this.reportProblems());
  }

  refresh(): void {
    this.sync();
    this.shell.redraw();
  }

  getState(): ReturnType<this['describe']> {
    this.sync();
    return this.describe(this.session.match) as ReturnType<this['describe']>;
  }

  newGame(): void {
    this.sync();
    const canceled = this.session.restart();
    this.shell.say(this.shell.t('newGame'), this.status);
    if (canceled) this.emit('fs-game-end', this.describe(canceled));
  }

  cancelGame(): void {
    this.sync();
    const match = this.session.cancel();
    this.shell.say(this.status);
    this.emit('fs-game-end', this.describe(match));
  }

  confirmCancel(): void {
    this.sync();
    // Another tab may have ended the game since the question was asked, which closes the question.
    if (this.shell.state.page === 'cancel') this.cancelGame();
  }

  resetScores(): void {
    this.sync();
    this.session.resetScores();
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

  emit(name: string, detail: object): void {
    const init = { bubbles: true, composed: true, detail: { game: this.definition.tag, ...detail } };
    this.element.dispatchEvent(new CustomEvent(name, init));
  }

  /** Tells the host of each save problem once, when it begins. */
  private reportProblems(): void {
    if (!this.ready) return;
    const { blocked, damaged } = this.session.save;
    const known = this.reported;
    this.reported = [damaged && 'save-unreadable', blocked].filter(Boolean) as SaveProblem[];
    for (const code of this.reported) {
      if (!known.includes(code)) this.emit('fs-error', { code, message: SAVE_PROBLEMS[code] });
    }
  }
}
