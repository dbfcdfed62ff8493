import { Component, Element, Event, h, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import { publicScores } from '../../core/two-players';
import { Binding } from '../../ui/binding';
import { GameElement } from '../../ui/game-element';
import { app } from './app';
import type {
  ChangeDetail,
  GameState,
  Mode,
  Move,
  MoveDetail,
  Opponent,
  Scores,
  StateDetail,
  Strings,
} from './public-types';
import { Screen } from './view/screen';

/**
 * Soccer with dice and cards, for two.
 *
 * @part play-button - Play, on the home page.
 * @part back-button - Back to the home page, before the first roll.
 * @part rules-button - Beside `help-button`, on the home page.
 * @part lounge-button - Opens the class lounge, when `lounge` is set.
 * @part turn-button - Rolls the dice, or shows the cards.
 * @part ready-button - Shows the cards, once the device has been passed.
 * @part card-button - Each card in the hand.
 * @part playable - Beside `card-button`: a card that can be played now.
 * @part skip-button - Skips the turn.
 * @part pitch - The pitch.
 * @part ball - The ball.
 * @part dice - The two dice.
 * @part score - The goals of both sides.
 * @part call - A pop-up, such as "Goal!".
 */
@Component({ tag: 'kick-shot', styleUrl: 'kick-shot.css', shadow: true })
export class KickShot extends GameElement {
  @Element() element!: HTMLElement;

  /** `junior` (default): dice only. `warm-up`: dice and cards. A match under way keeps its own. */
  @Prop() mode?: Mode;
  /** `human` (default): two players on one device. `computer`: it is Player 2. */
  @Prop() opponent?: Opponent;
  /** The turns in each half, from 1 to 100; default 30. */
  @Prop() halfTurns?: number | string;
  /** Any text or number. The same seed and moves give the same match. */
  @Prop() seed?: number | string;
  /** Replaces "Player 1". At most 30 characters. */
  @Prop({ attribute: 'player-1-name' }) player1Name?: string;
  /** Replaces "Player 2". At most 30 characters. */
  @Prop({ attribute: 'player-2-name' }) player2Name?: string;
  /** The address of a lounge server, for play across devices. Without it, no request is made. */
  @Prop() lounge?: string;
  /** The class to join there. Without it, the pupil types the code. */
  @Prop() classCode?: string;
  /** Overrides single texts, by key. */
  @Prop() strings?: Partial<Strings>;

  /** The game is on screen, with any save restored. Fires once. */
  @Event({ eventName: 'fs-ready' }) fsReady!: EventEmitter<StateDetail>;
  /** The state, `canUndo`, `canHint` or `page` changed, for any reason. It also fires after `fs-ready`. */
  @Event({ eventName: 'fs-change' }) fsChange!: EventEmitter<ChangeDetail>;
  /** A move was played on this element. Restoring a save fires none. */
  @Event({ eventName: 'fs-move' }) fsMove!: EventEmitter<MoveDetail>;
  /** A match was won, drawn or canceled on this element. */
  @Event({ eventName: 'fs-game-end' }) fsGameEnd!: EventEmitter<StateDetail>;

  protected override binding = new Binding(this.element, app, this);

  /** Plays `roll`, `skip`, a card such as `shot-left`, or a trade such as `trade-pass`. */
  @Method() async play(move: Move): Promise<void> {
    return this.binding.call({ type: 'play', move });
  }

  /** The match as it stands. */
  @Method() async getState(): Promise<GameState> {
    return this.binding.state();
  }

  /** The four totals of the scoreboard. */
  @Method() async getScores(): Promise<Scores> {
    return this.binding.read(({ scores }) => publicScores(scores.totals));
  }

  render(): VNode {
    return <Screen {...this.binding.view} />;
  }
}
