import { Component, Element, Event, h, Method, Prop, type EventEmitter, type VNode } from '@stencil/core';
import type { Scoring } from '../../core/goal';
import { publicScores, type Scores } from '../../core/two-players';
import type { Opponent } from '../../runtime/seats';
import { Binding } from '../../ui/binding';
import { GameElement } from '../../ui/game-element';
// It has its own copy of the model. Ahead of the app it lies near the other copy, where gzip finds it.
import { thinker } from './thinker';
import { app } from './app';
import type { AnswerDetail, ChangeDetail, MoveDetail, StateDetail } from './events';
import type { Strings } from './texts';
import type { Rules } from './model/board';
import type { GameState } from './model/public-state';
import type { ActivityName } from './options';
import { Screen } from './view/screen';

/**
 * Four in a row for children.
 *
 * @part hint-button - Gives the next step of a hint.
 * @part undo-button - Takes back a move, or the pair against the computer.
 * @part review-button - Look back, once a game is over.
 * @part back-button - The step before, in Look back or a lesson.
 * @part next-button - The next step, or the next puzzle.
 * @part retry-button - Try again, or Choose again.
 * @part anyway-button - Plays the move that Think ahead asked about.
 * @part done-button - Leaves Look back, practice or the puzzles.
 * @part puzzles-button - Opens the puzzle map.
 * @part skill-button - Each rung of the puzzle map.
 * @part show-button - Plays out what a wrong answer allowed.
 * @part answer-button - Shows a puzzle's answer, after two wrong tries.
 * @part pass-button - "I don't know yet", in the check.
 * @part check-result - What she can do now, at the end of the check.
 * @part week-button - Each week on the unit's map.
 * @part check-button - Each of the two checks on that map.
 * @part step-button - Each of a week's four steps.
 * @part map-button - Goes back to the week, or to the unit's map.
 * @part daily-button - Today's five, on the puzzle map.
 * @part lessons-button - Opens the list of lessons.
 * @part lesson-button - Each lesson in that list, and the one that is offered beside a puzzle.
 * @part skip-button - Leaves a lesson.
 * @part progress-button - My progress, on the Scores page.
 * @part print-button - Prints My progress.
 * @part download-button - Downloads My progress.
 * @part opponent-button - Opens the animals, before the first coin.
 * @part animal-button - Each animal, from level 1 up.
 * @part friend-button - Goes back to a game between two friends.
 * @part level-button - Starts a game against the next animal after a win, or the one before after three losses in a row.
 * @part lounge-button - Opens the class lounge, when `lounge` is set.
 * @part board - The grid.
 * @part cell - Each of the 42 rectangles, in document order from the top left, row by row.
 * @part threat - Beside `cell`: an empty place that the coach marks as a way to win.
 * @part coin - Each coin on the board.
 * @part player-1 - Beside `coin`: a coin of Player 1. In puzzles and lessons, a coin of the child.
 * @part player-2 - Beside `coin`: a coin of Player 2.
 * @part winning - Beside `coin`: a coin in a winning line.
 */
@Component({ tag: 'four-strength', styleUrl: 'four-strength.css', shadow: true })
export class FourStrength extends GameElement {
  @Element() element!: HTMLElement;

  /** `straight` (default): four across or up wins. `classic`: diagonals win too. A game under way keeps its own. */
  @Prop() rules?: Rules;
  /** Replaces "Player 1". At most 30 characters. */
  @Prop({ attribute: 'player-1-name' }) player1Name?: string;
  /** Replaces "Player 2". At most 30 characters. */
  @Prop({ attribute: 'player-2-name' }) player2Name?: string;
  /** `human` (default): two players on one device. `computer`: one player against it. */
  @Prop() opponent?: Opponent;
  /** How well the computer plays, from 1 to 6; default 2. */
  @Prop() level?: number | string;
  /** The player that the computer is: `1`, who starts, or `2` (default). */
  @Prop() computerPlays?: number | string;
  /** Moves that every game starts from, as in `4453`, `4 4 5 3` or `4-4-5-3`. */
  @Prop() position?: string;
  /** `play` (default); or just `puzzles`, the lessons (`learn`), Today's five (`daily`), the twelve questions of the `check`, or the whole six-week `unit`. */
  @Prop() activity?: ActivityName;
  /** The lesson that `activity="learn"` opens on: `rules`, or a skill by id or by name. `goal="lessons"` always needs this one. With `activity="puzzles"`, it comes before them. */
  @Prop() lesson?: string;
  /** The puzzles on offer: skills by id or by name, and up to 50 positions, as in `4455, 3344; set a trap`. Default: every skill. */
  @Prop() puzzles?: string;
  /** Where in each skill the puzzles begin, from 1 (default) to 20. After the 20th comes the first again. */
  @Prop() firstPuzzle?: number | string;
  /** The marks for `goal="puzzles"`. `first-try` (default) gives one only for a right first try. `stars` also gives half for a second try, or after a hint that did not give the column. */
  @Prop() scoring?: Scoring;
  /** The date on which the unit's week 1 opens, as `2027-01-11`. Without it, each week opens when the one before is done. */
  @Prop() starts?: string;
  /** Removes Hint, and the setting for Think ahead. */
  @Prop() noHints?: boolean | string;
  /** Removes Undo. */
  @Prop() noUndo?: boolean | string;
  /** Before a player's move that loses at once, asks where the opponent could go next. */
  @Prop() thinkAhead?: boolean | string;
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
  /** A coin was played on this element. Restoring a save fires none. */
  @Event({ eventName: 'fs-move' }) fsMove!: EventEmitter<MoveDetail>;
  /** A game was won, tied or canceled on this element. */
  @Event({ eventName: 'fs-game-end' }) fsGameEnd!: EventEmitter<StateDetail>;
  /** A try at a puzzle ended, right or wrong. */
  @Event({ eventName: 'fs-answer' }) fsAnswer!: EventEmitter<AnswerDetail>;

  protected override binding = new Binding(this.element, app, this, thinker);

  /** Drops a coin for the player whose turn it is, in a column from 1 to 7. In a puzzle or the check it acts as a press, so in No gifts the first call points at the gift. */
  @Method() async play(column: number): Promise<void> {
    return this.binding.call({ type: 'play', move: column });
  }

  /** As the Undo button. It is refused unless `canUndo`. */
  @Method() async undo(): Promise<void> {
    return this.binding.press('undo');
  }

  /** As the Hint button. It is refused unless `canHint`. */
  @Method() async hint(): Promise<void> {
    return this.binding.press('hint');
  }

  /** The game as it stands; or the puzzle, lesson or practice game that has the board. */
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
