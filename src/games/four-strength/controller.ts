import type { Refused } from '../../core/game';
import type { Match } from '../../core/match';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../platform/common-options';
import { isolate, type Translate } from '../../platform/translate';
import { GameController, type GameDefinition } from '../../ui/game-controller';
import { BoardInput } from './board-input';
import { SAVE_CODE } from './model/save-code';
import { en, type TextKey } from './locales/en';
import { columnOf, rowOf, RULES, type Player, type Rules } from './model/board';
import { fourStrength, type FourStrengthTypes, type Setup } from './model/game';
import { moveError } from './model/notation';
import { lastCell, playerToMove, winnerOf, type Position } from './model/position';
import { publicScores, publicState, type GameState, type Scores } from './model/public-state';

export interface Props extends CommonProps {
  rules?: string;
  player1Name?: string;
  player2Name?: string;
}

const DEFINITION: GameDefinition<FourStrengthTypes> = {
  tag: 'four-strength',
  game: fourStrength,
  english: en,
  goals: ['finish', 'win'],
  saveCode: SAVE_CODE,
};

const TUNES = { 1: [330], 2: [392], won: [523, 659, 784, 1047], tie: [440, 440, 440], refused: [165] };

export class Controller extends GameController<FourStrengthTypes, Props> {
  readonly input = new BoardInput(
    (column) => this.press(column),
    (moveFocus) => {
      if (moveFocus) this.shell.keepFocus();
      this.shell.redraw();
    },
  );
  hostRules!: Rules;
  note?: TextKey;
  /** The diagonal that the note speaks of. */
  diagonals: number[][] = [];
  /** The board as it was found. Its coins are at rest; later ones fall in. */
  settled!: Position;
  private names!: string[];

  constructor(element: HTMLElement, props: Props) {
    super(element, props, DEFINITION);
  }

  get t(): Translate<TextKey> {
    return this.shell.t as Translate<TextKey>;
  }

  get status(): string {
    const { state, canceled } = this.session.match;
    if (canceled) return this.t('canceled');
    if (state.status === 'tie') return this.t('tie');
    const winner = winnerOf(state);
    return this.t(winner ? 'won' : 'turn', { name: this.nameOf(winner ?? playerToMove(state)) });
  }

  nameOf(player: Player): string {
    return isolate(this.names[player - 1], this.shell.lang) || this.t(`player${player}`);
  }

  setup(): Setup {
    return { rules: this.session.setting('rules', this.hostRules, RULES) };
  }

  describe({ state, canceled }: Match<FourStrengthTypes>): GameState {
    return publicState(state, canceled);
  }

  getScores(): Scores {
    this.sync();
    return publicScores(this.session.totals);
  }

  /** A move by the host's script. */
  play(column: unknown): void {
    this.act();
    const refusal = this.move(typeof column === 'string' ? Number(tidyWord(column)) : (column as number));
    if (refusal) throw moveError(refusal.refused, column, this.session.match.state.moves.length + 1);
  }

  protected readOptions(): void {
    const { read, props } = this;
    this.hostRules = read.choice('rules', props.rules, RULES);
    this.names = [read.name('player-1-name', props.player1Name), read.name('player-2-name', props.player2Name)];
  }

  protected matchChanged(before: Match<FourStrengthTypes> | undefined): void {
    const { id, state } = this.session.match;
    this.note = undefined;
    this.diagonals = [];
    if (id !== before?.id || !state.moves.startsWith(before.state.moves)) this.settled = state;
  }

  /** A move by a player, who gets a note where a script gets an error. */
  private press(column: number): void {
    this.sync();
    if (this.move(column)?.refused !== 'column-full') return;
    this.note = 'full';
    this.diagonals = [];
    this.shell.say(this.t('full'));
    this.playSound(TUNES.refused);
  }

  private move(column: number): Refused | undefined {
    const turn = this.session.play(column);
    if ('refused' in turn) return turn;
    const { match, facts } = turn;
    const { status, board } = match.state;
    const cell = lastCell(match.state)!;
    const landing = { player: board[cell] as Player, column: columnOf(cell), row: rowOf(cell) };
    for (const fact of facts) {
      if (fact.type !== 'diagonal') continue;
      this.note = 'diagonal';
      this.diagonals = fact.lines;
    }
    const dropped = this.t('dropped', { ...landing, name: this.nameOf(landing.player) });
    this.shell.say(dropped, this.note ? this.t(this.note) : '', this.status);
    this.playSound(TUNES[status === 'playing' ? landing.player : status]);
    this.host.emit('fs-move', { ...landing, ...this.describe(match) });
    if (status !== 'playing') this.host.emit('fs-game-end', this.describe(match));
    return undefined;
  }
}
