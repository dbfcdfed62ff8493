import { Component, Element, Event, h, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { Theme } from '../../platform/common-options';
import type { ErrorDetail } from '../../platform/events';
import { Controller } from './controller';
import type { MoveDetail, StateDetail } from './events';
import type { Strings } from './locales/en';
import type { Rules } from './model/board';
import type { GameState, Scores } from './model/public-state';
import { Screen } from './view/screen';

/**
 * Four in a row for children.
 *
 * @part frame - The whole game.
 * @part status - The line that says whose turn it is, or the result.
 * @part toolbar - The buttons beside or below the board.
 * @part button - Every button. Each also has one of the names below.
 * @part help-button - Opens Help.
 * @part scores-button - Opens Scores.
 * @part settings-button - Opens Settings.
 * @part cancel-button - Cancel game, while a game is under way.
 * @part new-game-button - New game, once a game is over.
 * @part reset-button - Reset scores, on the Scores page.
 * @part confirm-button - Answers yes to a question.
 * @part close-button - Closes a page, or answers no to a question.
 * @part dialog - The page or question that lies over the game.
 * @part board - The grid.
 * @part cell - Each of the 42 rectangles, in document order from the top left, row by row.
 * @part coin - Each coin on the board.
 * @part player-1 - Beside `coin`: a coin of Player 1.
 * @part player-2 - Beside `coin`: a coin of Player 2.
 * @part winning - Beside `coin`: a coin in a winning line.
 */
@Component({ tag: 'four-strength', styleUrl: 'four-strength.css', shadow: true })
export class FourStrength {
  @Element() element!: HTMLElement;

  // No property has an initial value: it would overwrite one set before the element was defined.

  /** `straight` (default): four across or up wins. `classic`: diagonals win too. A game under way keeps its own. */
  @Prop() rules?: Rules;
  /** Replaces "Player 1". At most 30 characters. */
  @Prop({ attribute: 'player-1-name' }) player1Name?: string;
  /** Replaces "Player 2". At most 30 characters. */
  @Prop({ attribute: 'player-2-name' }) player2Name?: string;
  /** Names the activity; default `default`. Elements and tabs with the same key show the same game, in step. */
  @Prop() storageKey?: string;
  /** Keeps nothing, and shares nothing with other elements. */
  @Prop() noStorage?: boolean | string;
  /** Removes Settings, so that pupils cannot change what the host set. */
  @Prop() noSettings?: boolean | string;
  /** `light` (default), `dark`, or `auto` to follow the device. */
  @Prop() theme?: Theme;
  /** Overrides single texts, by key. */
  @Prop() strings?: Partial<Strings>;

  /** The game is on screen, with any save restored. Fires once. */
  @Event({ eventName: 'fs-ready' }) fsReady!: EventEmitter<StateDetail>;
  /** A coin was played on this element. Restoring a save fires none. */
  @Event({ eventName: 'fs-move' }) fsMove!: EventEmitter<MoveDetail>;
  /** A game was won, tied or canceled on this element. */
  @Event({ eventName: 'fs-game-end' }) fsGameEnd!: EventEmitter<StateDetail>;
  /** Something went wrong that play survives, such as storage being full. */
  @Event({ eventName: 'fs-error' }) fsError!: EventEmitter<ErrorDetail>;

  private readonly controller: Controller = new Controller(this.element, this);

  /** Drops a coin for the player whose turn it is, in a column from 1 to 7. */
  @Method() async play(column: number): Promise<void> {
    this.controller.play(column);
  }

  /** Starts a new game. A game under way counts as canceled. */
  @Method() async newGame(): Promise<void> {
    this.controller.newGame();
  }

  /** Cancels the game under way, without asking. */
  @Method() async cancelGame(): Promise<void> {
    this.controller.cancelGame();
  }

  /** The game as it stands. */
  @Method() async getState(): Promise<GameState> {
    return this.controller.getState();
  }

  /** The four totals of the scoreboard. */
  @Method() async getScores(): Promise<Scores> {
    return this.controller.getScores();
  }

  /** Sets the scores to 0, without asking. */
  @Method() async resetScores(): Promise<void> {
    this.controller.resetScores();
  }

  connectedCallback(): void {
    this.controller.connect();
  }

  disconnectedCallback(): void {
    this.controller.disconnect();
  }

  componentWillRender(): void {
    this.controller.sync();
    this.controller.shell.beforeRender();
  }

  componentDidRender(): void {
    this.controller.shell.afterRender();
  }

  componentDidLoad(): void {
    this.controller.loaded();
  }

  render(): VNode {
    return <Screen controller={this.controller} />;
  }
}
