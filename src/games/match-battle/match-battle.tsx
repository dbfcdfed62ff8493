import { Component, Element, Event, h, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import { Binding } from '../../ui/binding';
import { GameElement } from '../../ui/game-element';
import { app } from './app';
import type { Boss, ChangeDetail, GameState, Move, MoveDetail, Scores, StateDetail, Strings } from './public-types';
import { Screen } from './view/screen';

/**
 * Match three, column by column, against a boss who shows his plan.
 *
 * @part guide-button - Goes on with the guided round of a first fight.
 * @part hint-button - Shows a good swap and its reason.
 * @part extra-move-button - Buys one more move for ten energy.
 * @part bosses-button - Opens the ladder, between fights.
 * @part boss-button - Each boss on the ladder.
 * @part battle-bar - Both sides' attack and defence in each column.
 * @part forecast - What the battle would cost now.
 * @part board - The grid.
 * @part cell - Each of the 30 cells, in document order from the top left, row by row.
 * @part icon - Each icon. It also has `heart`, `energy`, `sword` or `shield`.
 * @part health-gauge - The player's health.
 * @part energy-gauge - The player's energy.
 * @part boss-gauge - The boss's health.
 */
@Component({ tag: 'match-battle', styleUrl: 'match-battle.css', shadow: true })
export class MatchBattle extends GameElement {
  @Element() element!: HTMLElement;

  /** Fixes the boss, by name or by place on the ladder from 1. Default: the player climbs the ladder. */
  @Prop() boss?: number | string;
  /** Your own ladder of up to 12 bosses. As an attribute, its JSON. */
  @Prop() bosses?: Boss[] | string;
  /** Any text or number. The same seed, boss and moves give the same fight. */
  @Prop() seed?: number | string;
  /** Removes Hint. */
  @Prop() noHints?: boolean | string;
  /** Overrides single texts, by key. */
  @Prop() strings?: Partial<Strings>;

  /** The game is on screen, with any save restored. Fires once. */
  @Event({ eventName: 'fs-ready' }) fsReady!: EventEmitter<StateDetail>;
  /** The state, `canUndo`, `canHint` or `page` changed, for any reason. It also fires after `fs-ready`. */
  @Event({ eventName: 'fs-change' }) fsChange!: EventEmitter<ChangeDetail>;
  /** A move was played on this element. Restoring a save fires none. */
  @Event({ eventName: 'fs-move' }) fsMove!: EventEmitter<MoveDetail>;
  /** A fight was won, lost or canceled on this element. */
  @Event({ eventName: 'fs-game-end' }) fsGameEnd!: EventEmitter<StateDetail>;

  protected override binding = new Binding(this.element, app, this);

  /** Swaps two neighbours, as in `[0, 1]`, or buys a move with `extra-move`. */
  @Method() async play(move: Move): Promise<void> {
    return this.binding.call({ type: 'play', move });
  }

  /** As the Hint button. It is refused unless `canHint`. */
  @Method() async hint(): Promise<void> {
    return this.binding.press('hint');
  }

  /** The fight as it stands, even while the last move is still being shown. */
  @Method() async getState(): Promise<GameState> {
    return this.binding.state();
  }

  /** The totals of the scoreboard. */
  @Method() async getScores(): Promise<Scores> {
    const { wins = 0, losses = 0, canceled = 0 } = await this.binding.read(({ scores }) => scores.totals);
    return { won: wins, lost: losses, canceled };
  }

  render(): VNode {
    return <Screen {...this.binding.view} />;
  }
}
