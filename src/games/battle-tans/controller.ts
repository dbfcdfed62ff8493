import { gameError, type GameError } from '../../core/errors';
import { SCORINGS, type Progress, type Scoring } from '../../core/goal';
import { isObject } from '../../core/json';
import type { Match } from '../../core/match';
import { pick, randomFrom, seedFrom } from '../../core/random';
import type { Translate } from '../../platform/translate';
import { GameController } from '../../ui/game-controller';
import { resumeLounge } from '../../ui/lounge-page';
import { Clock } from './clock';
import { en, type TextKey } from './locales/en';
import { Menu } from './menu';
import { formatTime, timesIn, timesRow, withTime } from './model/best-times';
import { FIGURE_IDS, figureOf, gradeOf, isShipped } from './model/figures';
import {
  battleTans,
  isPose,
  parsePoses,
  SAVE_CODE,
  type BattleTansTypes,
  type Setup,
  type Snapshot,
} from './model/game';
import { hintFor } from './model/hint';
import { figureMark, figureProgress, hadHelp, withHelp, withSolved } from './model/marks';
import { onTable, PIECES, START, type Pose } from './model/pieces';
import { Aims, facesAnotherWay, settled } from './model/settling';
import { snapped } from './model/snapping';
import { GUIDES, guideWord, SetPuzzles, type Props } from './options';
import { describePiece } from './piece-words';
import type { GameState, Guide, Move, PuzzleInfo, Scores } from './public-types';
import { TableInput } from './table-input';

export class Controller extends GameController<BattleTansTypes, Props> {
  readonly menu = new Menu(this);
  readonly input = new TableInput({
    poses: () => this.poses,
    drop: (piece, pose, snap) => {
      this.sync();
      if (this.menu.making || !this.session.over) this.drop(piece, pose, snap);
    },
    changed: (announce) =>
      announce ? this.shell.say(describePiece(this.t, this.poses, this.input.selected!)) : this.shell.redraw(),
    reversed: () => !!this.props.raceLink?.reversed,
  });
  readonly set = new SetPuzzles();
  given!: { guide: Guide; timed: boolean; noHints: boolean; scoring: Scoring };
  note = '';
  private readonly clock = new Clock(() => this.shell.redraw());
  private readonly aims = new Aims();
  private listening?: AbortController;
  private offered?: string[];

  constructor(element: HTMLElement, props: Props) {
    super(element, props, {
      tag: 'battle-tans',
      game: battleTans,
      english: en,
      goals: ['finish', 'win', 'puzzles'],
      saveCode: SAVE_CODE,
    });
  }

  get t(): Translate<TextKey> {
    return this.shell.t as Translate<TextKey>;
  }

  get onTitle(): boolean {
    return !this.menu.making && !this.set.puzzles && !this.session.match.moves.length;
  }

  get poses(): Pose[] {
    return this.menu.making ?? this.session.match.state.poses;
  }

  get puzzle(): string {
    const { puzzles, index } = this.session.match.state;
    return puzzles[index];
  }

  get guide(): Guide {
    return this.menu.making ? 'none' : this.session.setting('guide', this.given.guide, GUIDES);
  }

  get elapsed(): number {
    return this.session.match.state.ms + this.clock.unsaved;
  }

  get status(): string {
    const { t } = this;
    const { state, canceled } = this.session.match;
    if (this.menu.making || this.onTitle || canceled)
      return t(this.menu.making ? 'make' : canceled ? 'canceled' : 'title');
    const values = { name: this.nameOf(this.puzzle), number: state.index + 1 };
    return t(state.won ? 'solved' : state.puzzles.length > 1 ? 'ofFive' : 'build', values);
  }

  /** What a hint would cost now, if anything. */
  get hintCost(): TextKey | undefined {
    const { session, options, given } = this;
    const { setup, state } = session.match;
    if (options.goal === 'puzzles' && given.scoring === 'stars' && !hadHelp(session.rows, this.figure))
      return 'hintCostsHalf';
    return setup.timed && !state.hinted && this.guide !== 'lines' ? 'hintCostsTime' : undefined;
  }

  private get figure(): number {
    return figureMark(this.session.match.id, this.session.match.state.index);
  }

  /** The inner lines show the answer, so even a look at them is help. */
  chooseGuide(guide: Guide): void {
    const showsAnswer = guide === 'lines' || this.guide === 'lines';
    this.choose('guide', guide, this.given.guide);
    if (!showsAnswer || this.onTitle || this.menu.making || this.session.over) return;
    this.store({ hinted: true });
    if (this.given.guide !== 'lines') this.session.record((rows) => withHelp(rows, this.figure));
  }

  nameOf(puzzle: string): string {
    return this.t(isShipped(puzzle) ? `figure-${puzzle}` : 'ownPuzzle');
  }

  setup(id: string): Setup {
    return {
      puzzles: this.set.puzzles ?? this.menu.starting ?? [pick(FIGURE_IDS, randomFrom(seedFrom(id)))],
      timed: this.given.timed,
    };
  }

  describe({ state: { puzzles, index, poses, ms, hinted, won }, canceled }: Match<BattleTansTypes>): GameState {
    const status = canceled ? 'canceled' : won ? 'won' : 'playing';
    return structuredClone({
      status,
      puzzles,
      puzzle: puzzles[index],
      solved: index + Number(won),
      poses,
      elapsed: ms,
      hinted,
    });
  }

  getScores(): Scores {
    this.sync();
    const { singles = 0, fives = 0, canceled = 0 } = this.session.totals;
    const rows = Object.keys(this.session.rows).filter((row) => row !== 'solved');
    return {
      singles,
      fives,
      canceled,
      best: Object.fromEntries(rows.map((row) => [row, timesIn(this.session.rows, row)])),
    };
  }

  getPuzzles(): PuzzleInfo[] {
    this.sync();
    return FIGURE_IDS.map((id) => ({ id, name: this.nameOf(id), grade: gradeOf(id), solution: figureOf(id) }));
  }

  override resetScores(): void {
    super.resetScores();
    this.session.record(({ solved = [0] }) => ({ solved }));
  }

  /** A move by the host's script. It snaps, as a child's does. */
  play(move: unknown): void {
    this.act();
    const { piece, ...changes } = (isObject(move) ? move : {}) as unknown as Move;
    const pose = { ...this.poses[piece], ...changes };
    if (!PIECES.includes(piece) || !isPose(pose)) {
      throw gameError('invalid-move', 'A move is { piece: 0 to 6, x, y, turn: 0 to 7, flipped: true or false }.');
    }
    if (this.session.over && !this.menu.making) throw gameError('game-over', 'The game is over.');
    this.drop(piece, pose, true);
  }

  tell(note: string): void {
    this.note = note;
    this.shell.say(note);
  }

  hint(): void {
    this.sync();
    if (this.session.over) return;
    const { piece, pose } = hintFor(this.poses, figureOf(this.puzzle), this.guide !== 'none');
    this.input.selected = piece;
    this.drop(piece, pose, false, true);
  }

  /** Saves the table and the clock as they are, with these changes. */
  store(changes: Partial<Snapshot> = {}): void {
    const { index, poses, hinted } = this.session.match.state;
    this.session.play({ index, poses, hinted, ms: this.elapsed, ...changes });
  }

  override sync(): void {
    super.sync();
    // A puzzle that the host has just set should not wait behind an old result.
    const { puzzles } = this.set;
    const unseen = puzzles !== this.offered;
    this.offered = puzzles;
    if (unseen && puzzles && this.session.over && puzzles.join() !== this.session.match.setup.puzzles.join())
      this.session.restart();
    const { match, over } = this.session;
    const playing = match.moves.length > 0 && !over && !this.menu.making && !this.asksWho;
    this.clock.run(playing && match.setup.timed && this.element.isConnected && !document.hidden);
  }

  override connect(): void {
    super.connect();
    this.listening?.abort();
    const { signal } = (this.listening = new AbortController());
    document.addEventListener('visibilitychange', () => this.saveTime(), { signal });
    addEventListener('pagehide', () => this.saveTime(), { signal, capture: true });
  }

  override loaded(): void {
    super.loaded();
    resumeLounge(this.shell, this.element);
  }

  override disconnect(): void {
    super.disconnect();
    this.listening?.abort();
    this.saveTime();
    this.clock.run(false);
  }

  protected override progress(): Progress {
    const { goal, goalCount } = this.options;
    return goal === 'puzzles' ? figureProgress(this.session.rows, goalCount, this.given.scoring) : super.progress();
  }

  protected override faults(): GameError[] {
    return this.set.faults;
  }

  protected readOptions(): void {
    const { read, props } = this;
    this.set.read(props.puzzle);
    if (props.raceLink) {
      props.raceLink.place = (change): void =>
        this.store({ poses: change(this.poses, this.input.held && this.input.selected) });
    }
    this.given = {
      guide: read.choice('guide', guideWord(props.guide), GUIDES),
      timed: !read.flag('no-timer', props.noTimer),
      noHints: read.flag('no-hints', props.noHints),
      scoring: read.choice('scoring', props.scoring, SCORINGS),
    };
  }

  protected matchChanged(before: Match<BattleTansTypes> | undefined): void {
    const { id, state } = this.session.match;
    this.clock.reset();
    if (id === before?.id && state.index === before.state.index && !this.session.over) return;
    this.note = '';
    this.menu.making = undefined;
    this.input.reset();
  }

  private saveTime(): void {
    this.sync();
    if (this.clock.unsaved && !this.session.over) this.store();
  }

  private drop(piece: number, dropped: Pose, snap: boolean, byHint: boolean = false): void {
    const { session, menu, t } = this;
    const figure = figureOf(this.puzzle);
    const placed = (pose: Pose): Pose[] =>
      parsePoses(this.poses.map((other, index) => (index === piece ? pose : other)))!;
    const loose = placed(onTable(piece, dropped));
    const poses = snap ? placed(snapped(loose, piece, this.guide === 'none' ? undefined : figure)) : loose;
    if (menu.making) {
      menu.making = poses;
      return this.shell.say(describePiece(t, poses, piece));
    }

    const { index, puzzles } = session.match.state;
    const showsAnswer = this.guide === 'lines';
    const hinted = byHint || showsAnswer || session.match.state.hinted;
    const mark = this.figure;
    // Lines that the host laid down are part of the task, and cost no marks.
    if (byHint || (showsAnswer && this.given.guide !== 'lines')) session.record((rows) => withHelp(rows, mark));
    this.aims.note(piece, loose[piece], poses[piece]);
    const solution = parsePoses(
      settled(poses, figure) ?? (snap ? settled(loose, figure) : undefined) ?? settled(this.aims.behind(poses), figure),
    );
    const name = this.nameOf(this.puzzle);
    this.store(
      solution && index + 1 < puzzles.length
        ? { index: index + 1, poses: START, hinted }
        : { poses: solution ?? poses, hinted },
    );
    const { match } = session;
    if (solution) this.note = this.recordSolution(name, mark);
    else if (facesAnotherWay(poses, figure)) this.note = t('otherWay');
    else this.note = byHint && match.setup.timed ? t('hintUsed') : '';
    this.shell.say(solution ? this.status : describePiece(t, poses, piece), this.note);
    if (solution || snap) this.playSound(solution ? [523, 659, 784, 1047] : [392]);
    this.host.emit('fs-move', { piece, ...this.describe(match) });
    if (match.state.won) this.host.emit('fs-game-end', this.describe(match));
  }

  /** Counts a solved figure, keeps the time if it earns that, and gives the words for it. */
  private recordSolution(name: string, figure: number): string {
    const { session, t } = this;
    const { state, setup } = session.match;
    const row = state.won && setup.timed && !state.hinted && timesRow(state.puzzles);
    session.record((rows) => withSolved(row ? withTime(rows, row, state.ms) : rows, figure));
    if (!state.won) return t('nextOne', { name });
    if (!setup.timed) return t('wellDone');
    if (this.guide === 'lines') return `${t('wellDone')} ${t('linesUsed')}`;
    const best = row && formatTime(timesIn(session.rows, row)[0]) === formatTime(state.ms);
    return t(best ? 'bestTime' : 'yourTime', { time: formatTime(state.ms) });
  }
}
