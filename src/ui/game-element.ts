import { Event, Method, Prop, type EventEmitter } from '@stencil/core';
import type { ActionsDetail, ErrorDetail, HostAction, ProgressDetail, ProgressReport } from '../core/events';
import type { Goal } from '../core/goal';
import type { SaveStorage } from '../core/saved-record';
import type { CommonProps, Controls, Theme } from '../runtime/options';
import type { CommonBinding } from './binding';

/** The public API and life cycle that every game's element has. */
export class GameElement {
  // No property has an initial value: it would overwrite one set before the element was defined.

  /** Names the activity; default `default`. Elements and tabs with the same key and learner show the same game, in step. */
  @Prop() storageKey?: string;
  /** The pupil's id, in which letter case counts. Each has a separate save. It may change while the page is open. */
  @Prop() learner?: string;
  /** Asks "Who is playing?" with pictures, in place of `learner`. */
  @Prop() profiles?: boolean | string;
  /** Keeps nothing, and shares nothing with other elements. */
  @Prop() noStorage?: boolean | string;
  /** Removes Settings, so that pupils cannot change what the host set. */
  @Prop() noSettings?: boolean | string;
  /** `all` (default), or `none` for no buttons around the play area. Draw your own from `fs-actions`. */
  @Prop() controls?: Controls;
  /** `light` (default), `dark`, or `auto` to follow the device. */
  @Prop() theme?: Theme;
  /** What completes the activity: `finish` (default), `win`, or `puzzles` or `lessons` in a game that has them. */
  @Prop() goal?: Goal;
  /** How many of them, from 1 (default) to 999. */
  @Prop() goalCount?: number | string;
  /** Reads each note aloud without being asked, where the device has a voice of its own for the language. */
  @Prop() readAloud?: boolean | string;
  /** Your own `getItem` and `setItem`, in place of localStorage. Either may throw, or return a promise. */
  @Prop() saveStorage?: SaveStorage;

  /** @internal How the embed page turns a save code into a link. */
  @Prop() saveLink?: CommonProps['saveLink'];

  /** @internal The LMS holds the goal as reached, whatever the save shows. */
  @Prop() finished?: boolean;

  /** @internal What the lounge lays around a game that it shows. */
  @Prop() room?: CommonProps['room'];

  /** How far the learner is toward the goal. Fires after `fs-ready`, and on each change. */
  @Event({ eventName: 'fs-progress' }) fsProgress!: EventEmitter<ProgressDetail>;
  /** The buttons that can be pressed now. Fires after `fs-ready`, and on each change. */
  @Event({ eventName: 'fs-actions' }) fsActions!: EventEmitter<ActionsDetail>;
  /** Something went wrong that play survives, such as storage being full. */
  @Event({ eventName: 'fs-error' }) fsError!: EventEmitter<ErrorDetail>;

  protected binding!: CommonBinding;

  /** Starts a new game. A game under way counts as canceled. */
  @Method() async newGame(): Promise<void> {
    return this.binding.call({ type: 'new-game' });
  }

  /** Cancels the game under way, without asking. */
  @Method() async cancelGame(): Promise<void> {
    return this.binding.call({ type: 'cancel-game' });
  }

  /** The buttons that can be pressed now, such as Next or Try again, whether or not `controls` shows them. */
  @Method() async getActions(): Promise<HostAction[]> {
    return this.binding.ask((runtime) => runtime.actions());
  }

  /** Presses one of those buttons, by its name. */
  @Method() async press(name: string): Promise<void> {
    return this.binding.press(name);
  }

  /** Opens `help`, `scores`, `settings`, or one of the game's own pages. */
  @Method() async openPage(name: string): Promise<void> {
    return this.binding.ask<void>((runtime) => runtime.openPage(name));
  }

  /** Closes the page or question that is open, if any. */
  @Method() async closePage(): Promise<void> {
    return this.binding.call({ type: 'close' });
  }

  /** The detail of `fs-progress`, with `stars` in a game that has them. */
  @Method() async getProgress(): Promise<ProgressReport> {
    return this.binding.progress();
  }

  /** Sets the scores to 0, without asking. Progress toward the goal stays. */
  @Method() async resetScores(): Promise<void> {
    return this.binding.call({ type: 'reset-scores' });
  }

  /** A code that carries the game, its scores, stars and settings to another device. */
  @Method() async exportSave(): Promise<string> {
    return this.binding.saveCode();
  }

  /** Replaces the game, its scores, stars and settings with those of a code, without asking. */
  @Method() async importSave(text: string): Promise<void> {
    return this.binding.call({ type: 'load-code', code: text });
  }

  /** @internal Asks the player about a code that came by a link. */
  @Method() async offerSave(text: string): Promise<void> {
    return this.binding.offerSave(text);
  }

  connectedCallback(): void {
    this.binding.connect();
  }

  disconnectedCallback(): void {
    this.binding.disconnect();
  }

  componentWillLoad(): void {
    this.binding.start();
  }

  /** Stencil calls this for each property that changes. */
  componentShouldUpdate(): void {
    this.binding.propertyChanged();
  }

  componentWillRender(): void {
    this.binding.beforeRender();
  }

  componentDidRender(): void {
    this.binding.afterRender();
  }

  componentDidLoad(): void {
    this.binding.loaded();
  }
}
