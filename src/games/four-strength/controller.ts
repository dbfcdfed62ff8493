import type { GameError } from '../../core/errors';
import { progressOf, type Progress } from '../../core/goal';
import type { Match } from '../../core/match';
import { FRIEND, gamesTowardGoal, meetsGoal, ownsAllWins, publicScores, type Scores } from '../../core/two-players';
import { tidyWord } from '../../core/typed-text';
import { Pending } from '../../platform/pending';
import type { ResultOf } from '../../platform/thinker';
import { isolate, type Translate } from '../../platform/translate';
import { GameController, type GameDefinition } from '../../ui/game-controller';
import { resumeLounge } from '../../ui/lounge-page';
import type { Activity, Scene } from './activities/activity';
import { MatchPlay } from './activities/match-play';
import { nextPuzzle, PuzzlePlay } from './activities/puzzle-play';
import { BoardInput } from './board-input';
import type { ListedPuzzle } from './coach/puzzle-list';
import { puzzleProgress, puzzlesOnOffer, type Homework } from './coach/homework';
import { placeIn, withOlderResults, withPlace } from './coach/record';
import { en, type TextKey } from './locales/en';
import type { Player, Rules } from './model/board';
import { fourStrength, type FourStrengthTypes, type Level, type Setup } from './model/game';
import { moveError } from './model/notation';
import type { Position } from './model/position';
import { publicState, type GameState } from './model/public-state';
import { SAVE_CODE } from './model/save-code';
import { announceCoin, announceScene, TUNES } from './narration';
import { Opponent } from './opponent';
import { readOptions, SETTINGS, TeacherContent, type HostOptions, type Props, type Setting } from './options';
import { thinker, type Thoughts } from './thinker';

const DEFINITION: GameDefinition<FourStrengthTypes> = {
  tag: 'four-strength',
  game: fourStrength,
  english: en,
  goals: ['finish', 'win', 'puzzles'],
  saveCode: SAVE_CODE,
};

/** Decides which activity has the board, and gives the activities the save and search. */
export class Controller extends GameController<FourStrengthTypes, Props> {
  readonly input = new BoardInput(
    (column) => this.press(column),
    (moveFocus) => {
      if (moveFocus) this.shell.keepFocus();
      this.shell.redraw();
    },
  );
  readonly game = new MatchPlay(this);
  /** Search and timers of the activity. They end when it does, or when the game changes. */
  readonly work = new Pending();
  given!: HostOptions;
  /** The board as it was found. Its coins are at rest; later ones fall in. */
  settled!: Position;
  private activity: Activity = this.game;
  /** The match that the activity began on. */
  private followed?: Match<FourStrengthTypes>;
  private columnFull = false;
  private readonly opponent = new Opponent(this);
  private readonly content = new TeacherContent();
  private lastSetup = '';
  private lastOffer = '';

  constructor(element: HTMLElement, props: Props) {
    super(element, props, DEFINITION);
  }

  get t(): Translate<TextKey> {
    return this.shell.t as Translate<TextKey>;
  }

  get scene(): Scene {
    const scene = this.activity.scene();
    return this.columnFull ? { ...scene, note: this.t('full') } : scene;
  }

  get status(): string {
    return this.scene.status;
  }

  get puzzles(): ListedPuzzle[] {
    const { homework, list } = this.content;
    return homework ? puzzlesOnOffer(this.session.rows, homework) : list.puzzles;
  }

  get homework(): Homework | undefined {
    return this.content.homework;
  }

  /** The side that the host gave a child who plays the computer. She keeps its name, whoever starts. */
  get childSeat(): Player {
    return this.given.settings['computer-plays'] === '1' ? 2 : 1;
  }

  /** Says so when the game on the board would not count toward the host's goal. */
  get goalNote(): string | undefined {
    const { options, given, t } = this;
    const { level = FRIEND } = this.session.match.setup;
    if (!options.hasGoal || options.goal === 'puzzles' || meetsGoal(level, given.asked)) return undefined;
    const { done, total } = this.progress();
    return done < total
      ? t('notCounted', { name: t(given.asked ? `level${given.asked as Level}` : 'human') })
      : undefined;
  }

  /** The side that the computer has on the board as it is shown. */
  get computer(): Player | undefined {
    return this.activity.ownsBoard ? this.activity.computer : this.session.match.setup.computer;
  }

  /** The name that the host gave to `seat`, or else "Player 1". */
  seatName(player: Player, seat: Player = player): string {
    return isolate(this.given.names[seat - 1], this.shell.lang) || this.t(`player${player}`);
  }

  scoreName(player: Player): string {
    return ownsAllWins(this.session.totals, player, this.childSeat) ? this.seatName(player) : this.t(`player${player}`);
  }

  nameOf(player: Player): string {
    if (this.activity instanceof PuzzlePlay) return this.t(`player${player}`);
    if (player === this.computer) return this.t(`level${this.session.match.setup.level!}`);
    return this.seatName(player, this.computer ? this.childSeat : player);
  }

  setting(name: Setting): string {
    const hostValue = this.given.settings[name];
    return name === 'think-ahead' && this.given.noHints
      ? hostValue
      : this.session.setting(name, hostValue, SETTINGS[name]);
  }

  change(name: Setting, value: string): void {
    this.choose(name, value, this.given.settings[name]);
  }

  setup(): Setup {
    const alone = this.setting('opponent') === 'computer';
    const rules = this.setting('rules') as Rules;
    const { goal, goalCount } = this.options;
    return {
      rules,
      computer: alone ? (Number(this.setting('computer-plays')) as Player) : undefined,
      level: alone ? (Number(this.setting('level')) as Level) : undefined,
      position: this.content.read(this.props, rules, this.given.firstPuzzle, goal === 'puzzles' ? goalCount : undefined)
        .position,
    };
  }

  describe({ state, canceled, setup }: Match<FourStrengthTypes>): GameState {
    const described = publicState(state, canceled);
    return described.turn === setup.computer ? { ...described, legalMoves: [] } : described;
  }

  override getState(): GameState {
    this.sync();
    if (!this.activity.ownsBoard) return this.describe(this.session.match);
    const { position, open } = this.scene;
    return { ...publicState(position), ...(!open && { legalMoves: [] }) };
  }

  getScores(): Scores {
    this.sync();
    return publicScores(this.session.totals);
  }

  /** A move by the host's script. */
  play(move: unknown): void {
    this.act();
    this.columnFull = false;
    const { activity, scene } = this;
    const column = typeof move === 'string' ? Number(tidyWord(move)) : (move as number);
    const closed = { refused: scene.position.status === 'playing' ? 'not-your-turn' : 'game-over' };
    const refusal = !activity.ownsBoard ? this.game.move(column) : scene.open ? activity.press!(column) : closed;
    if (refusal) throw moveError(refusal.refused, move, this.getState().moves.length + 1);
  }

  /** Among the puzzles, the next puzzle. */
  override newGame(): void {
    this.act();
    if (this.activity instanceof PuzzlePlay) this.begin(nextPuzzle(this, this.puzzles, this.activity.puzzle));
    else super.newGame();
  }

  newGameAt(level: Level): void {
    this.change('level', String(level));
    this.newGame();
  }

  override sync(): void {
    super.sync();
    const { session, given } = this;
    const { match, over } = session;
    const setup = this.setup();
    const [before, now] = [this.lastSetup, (this.lastSetup = JSON.stringify(setup))];
    // The computer's opening coin is no game under way: a new setting need not wait for the next one.
    const onlyOpened = match.moves.length === 1 && !over && match.setup.computer && !this.game.computersTurn;
    if (onlyOpened && before !== now && now !== JSON.stringify(match.setup)) session.takeBack(0);

    const { list } = this.content;
    if (withOlderResults(session.rows, list) !== session.rows) session.record((rows) => withOlderResults(rows, list));

    const offer = [given.onlyPuzzles, this.content.key, session.save.name].join();
    if (offer !== this.lastOffer) {
      const hadPuzzles = this.activity instanceof PuzzlePlay;
      this.lastOffer = offer;
      if (given.onlyPuzzles || hadPuzzles)
        this.switchTo(
          given.onlyPuzzles ? nextPuzzle(this, this.puzzles, this.puzzles[placeIn(session.rows) - 1]) : this.game,
        );
    }
    const waits = this.asksWho || this.shell.state.page === 'cancel';
    this.opponent.follow(this.element.isConnected && !waits && this.activity === this.game);
  }

  override loaded(): void {
    super.loaded();
    resumeLounge(this.shell, this.element);
  }

  override disconnect(): void {
    super.disconnect();
    this.opponent.stop();
    this.work.claim(false);
  }

  /** Hands the board to an activity, or back to the game. */
  begin(activity: Activity = this.game): void {
    this.switchTo(activity);
    if (activity instanceof PuzzlePlay)
      this.session.record((rows) => withPlace(rows, this.puzzles.indexOf(activity.puzzle)));
    this.show();
  }

  /** Draws the scene, and reads it out. */
  show(): void {
    this.columnFull = false;
    announceScene(this);
  }

  /** Starts a search for the activity. Its answer is shown when it comes. */
  think<Name extends keyof Thoughts>(
    name: Name,
    args: Parameters<Thoughts[Name]>,
    use: (result: ResultOf<Thoughts[Name]>) => void,
    isMove?: boolean,
  ): void {
    const cancel = thinker.ask(name, args, (result) => {
      use(result);
      if (isMove) announceCoin(this);
      else this.show();
    });
    this.work.add(cancel);
  }

  protected override progress(): Progress {
    const { goal, goalCount } = this.options;
    const { homework, session, given } = this;
    if (homework) return puzzleProgress(session.rows, homework, given.scoring);
    return progressOf(goal, goalCount, gamesTowardGoal(session.totals, goal, given.asked));
  }

  protected override faults(): GameError[] {
    return this.content.faults;
  }

  protected readOptions(): void {
    this.given = readOptions(this.read, this.props);
  }

  protected matchChanged(before: Match<FourStrengthTypes> | undefined): void {
    const { session, activity, settled } = this;
    const { id, state, moves } = session.match;
    this.opponent.standBy = before?.id === id && moves.length > 0 && !session.isOwn;
    // An element that was moved finds the same match again, and goes on where it was.
    this.switchTo(activity instanceof PuzzlePlay || session.match === this.followed ? activity : this.game);
    this.followed = session.match;
    if (activity === this.game && id === before?.id && state.moves.startsWith(before.state.moves))
      this.settled = settled;
  }

  private switchTo(activity: Activity): void {
    this.work.claim({});
    this.game.reset();
    this.activity = activity;
    this.columnFull = false;
    activity.start?.();
    this.settled = activity.scene().position;
  }

  /** A move by a player, who gets a note where a script gets an error. */
  private press(column: number): void {
    this.sync();
    this.columnFull = false;
    if (!this.scene.open || !this.activity.press!(column)) return;
    this.columnFull = true;
    this.shell.say(this.t('full'));
    this.playSound(TUNES.refused);
  }
}
