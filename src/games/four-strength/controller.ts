import type { Refused } from '../../core/game';
import type { Match } from '../../core/match';
import { tidyWord } from '../../core/typed-text';
import { isolate, type Translate } from '../../platform/translate';
import { GameController, type GameDefinition } from '../../ui/game-controller';
import { BoardInput } from './board-input';
import { SAVE_CODE } from './model/save-code';
import { en, type TextKey } from './locales/en';
import { columnOf, rowOf, type Player, type Rules } from './model/board';
import { fourStrength, LEVELS, type FourStrengthTypes, type Level, type Setup } from './model/game';
import { moveError } from './model/notation';
import { lastCell, playerToMove, winnerOf, type Position } from './model/position';
import { publicScores, publicState, type GameState, type Scores } from './model/public-state';
import { Opponent } from './opponent';
import { readOptions, SETTINGS, type HostOptions, type Props, type Setting } from './options';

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
  note?: TextKey;
  /** The diagonal that the note speaks of. */
  diagonals: number[][] = [];
  /** The board as it was found. Its coins are at rest; later ones fall in. */
  settled!: Position;
  private given!: HostOptions;
  private readonly opponent = new Opponent(this);
  private lastSetup = '';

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
    return this.t(winner ? 'won' : this.computersTurn ? 'thinking' : 'turn', {
      name: this.nameOf(winner ?? playerToMove(state)),
    });
  }

  get computersTurn(): boolean {
    const { state, setup } = this.session.match;
    return !this.session.over && playerToMove(state) === setup.computer;
  }

  /** The level to offer after three wins, or three losses, in a row. */
  get suggestedLevel(): Level | undefined {
    const { level } = this.session.match.setup;
    const [result, length = 0] = this.session.save.scores.value?.streak ?? [];
    if (!level || length < 3 || !this.session.over || this.options.noSettings || level !== this.setup().level)
      return undefined;
    return LEVELS.find(
      (other) =>
        (other === level + 1 && result === `won${level}`) || (other === level - 1 && result === `lost${level}`),
    );
  }

  /** The name that the host gave a player, or "Player 1". */
  seatName(player: Player): string {
    return isolate(this.given.names[player - 1], this.shell.lang) || this.t(`player${player}`);
  }

  nameOf(player: Player): string {
    const { computer, level } = this.session.match.setup;
    return player === computer ? this.t(`level${level!}`) : this.seatName(player);
  }

  setting(name: Setting): string {
    return this.session.setting(name, this.given.settings[name], SETTINGS[name]);
  }

  change(name: Setting, value: string): void {
    this.choose(name, value, this.given.settings[name]);
  }

  setup(): Setup {
    const alone = this.setting('opponent') === 'computer';
    return {
      rules: this.setting('rules') as Rules,
      computer: alone ? (Number(this.setting('computer-plays')) as Player) : undefined,
      level: alone ? (Number(this.setting('level')) as Level) : undefined,
    };
  }

  describe({ state, canceled, setup }: Match<FourStrengthTypes>): GameState {
    const described = publicState(state, canceled);
    return described.turn === setup.computer ? { ...described, legalMoves: [] } : described;
  }

  override sync(): void {
    super.sync();
    const { match, over } = this.session;
    const [before, now] = [this.lastSetup, (this.lastSetup = JSON.stringify(this.setup()))];
    // The computer's opening coin is no game under way: a new setting need not wait for the next one.
    const onlyOpened = match.moves.length === 1 && !over && match.setup.computer && !this.computersTurn;
    if (onlyOpened && before !== now && now !== JSON.stringify(match.setup)) this.session.takeBack(0);
    this.opponent.follow(this.element.isConnected && !this.asksWho);
  }

  override disconnect(): void {
    super.disconnect();
    this.opponent.stop();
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
    this.given = readOptions(this.read, this.props);
  }

  protected matchChanged(before: Match<FourStrengthTypes> | undefined): void {
    const { id, state } = this.session.match;
    this.note = undefined;
    this.diagonals = [];
    this.opponent.standBy = !!before && before.id === id && !!this.session.match.moves.length && !this.session.isOwn;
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

  move(column: number, byComputer: boolean = false): Refused | undefined {
    if (this.computersTurn && !byComputer) return { refused: 'not-your-turn' };
    const { note, diagonals } = this;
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
    const remark = this.note ? this.t(this.note) : '';
    // The reply comes too soon for a child to have read the note.
    if (byComputer && note && status === 'playing') [this.note, this.diagonals] = [note, diagonals];
    const dropped = this.t('dropped', { ...landing, name: this.nameOf(landing.player) });
    this.shell.say(dropped, remark, this.status);
    this.playSound(TUNES[status === 'playing' ? landing.player : status]);
    this.host.emit('fs-move', { ...landing, ...this.describe(match) });
    if (status !== 'playing') this.host.emit('fs-game-end', this.describe(match));
    return undefined;
  }
}
