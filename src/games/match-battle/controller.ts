import { gameError, quote, type GameError } from '../../core/errors';
import type { Match } from '../../core/match';
import { seedFrom } from '../../core/random';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../platform/common-options';
import { motionMs } from '../../platform/motion';
import { Pending } from '../../platform/pending';
import { isolate, type Translate } from '../../platform/translate';
import type { Flag } from '../../platform/option-reader';
import { GameController } from '../../ui/game-controller';
import { forecastOf, outcomeOf, publicState } from './describe';
import { framesOf, type Frame } from './frames';
import { Ladder } from './ladder';
import { en, type TextKey } from './locales/en';
import { LADDER, type Boss } from './model/bosses';
import type { Fight } from './model/fight';
import { EXTRA_MOVE, isBeatenTotal, matchBattle, SAVE_CODE, type MatchBattleTypes, type Setup } from './model/game';
import { COLUMNS, ICONS, SWAPS } from './model/grid';
import { bestPlan, type Plan } from './model/plan';
import type { GameState, Move, Scores } from './public-types';
import { SwapInput } from './swap-input';

export interface Props extends CommonProps {
  boss?: number | string;
  bosses?: unknown;
  seed?: number | string;
  noHints?: Flag;
}

const BUILT_IN_NAMES = LADDER.flatMap((boss) => [boss, ...boss.skills].map(({ name }) => name));

const REFUSALS: Record<string, string> = {
  'invalid-move': 'A move is two neighbouring cells from 0 to 29, as in [0, 1], or "extra-move".',
  'game-over': 'The fight is over.',
  'already-bought': en['already-bought'],
  'not-enough-energy': en['not-enough-energy'],
};

/** A move as a script may give it: in any letter case, or with its cells as text. */
function tidyMove(move: unknown): Move {
  if (!Array.isArray(move)) return (typeof move === 'string' ? tidyWord(move).replace(/[ _]/, '-') : move) as Move;
  return move
    .slice(0, 3)
    .map((cell: unknown) => (typeof cell === 'string' ? Number(tidyWord(cell) || NaN) : cell)) as Move;
}

export class Controller extends GameController<MatchBattleTypes, Props> {
  readonly input = new SwapInput({
    swap: (from, to) => this.press([from, to]),
    changed: (moveFocus) => {
      if (moveFocus) this.shell.keepFocus();
      if (this.session.over) this.input.selected = undefined;
      // A child who picks an icon must see the grid as it really is.
      if (this.input.selected !== undefined) this.showFrames([]);
      this.shell.redraw();
    },
  });
  readonly ladder = new Ladder();
  /** What is left to show of the latest move. The first is on screen. */
  frames: Frame[] = [];
  plan?: Plan;
  note = '';
  noHints = false;
  /** The boss that the host fixed, if it did. */
  fixedBoss?: Boss;
  private chosenBoss?: Boss;
  private readonly playback = new Pending();

  constructor(element: HTMLElement, props: Props) {
    super(element, props, {
      tag: 'match-battle',
      game: matchBattle,
      english: en,
      goals: ['finish', 'win'],
      saveCode: SAVE_CODE,
    });
  }

  get t(): Translate<TextKey> {
    return this.shell.t as Translate<TextKey>;
  }

  get status(): string {
    return this.statusOf(this.session.match.state);
  }

  statusOf({ status, boss, skill, wait }: Fight): string {
    if (this.session.match.canceled) return this.t('canceled');
    if (status !== 'playing') return this.t(status, { name: this.nameOf(boss) });
    return this.t(wait ? 'coming' : 'battle', { skill: this.nameOf(skill), count: wait });
  }

  /** Built-in names are translated. A host's are shown as they are. */
  nameOf({ name }: { name: string }): string {
    return BUILT_IN_NAMES.includes(name) ? this.t(name as TextKey) : isolate(name, this.shell.lang);
  }

  setup(id: string): Setup {
    const { ladder, session } = this;
    const saved = session.save.match.value;
    const waiting = ladder.bosses.find(({ name }) => saved?.id === id && name === saved.setup.boss.name);
    const boss = this.fixedBoss ?? this.chosenBoss ?? waiting ?? ladder.bosses[ladder.reached(session.totals)];
    return { boss, seed: seedFrom(tidyWord(this.props.seed) || id) };
  }

  describe({ state, canceled }: Match<MatchBattleTypes>): GameState {
    return publicState(state, canceled);
  }

  getScores(): Scores {
    this.sync();
    const { wins = 0, losses = 0, canceled = 0 } = this.session.totals;
    return { won: wins, lost: losses, canceled };
  }

  fight(boss: Boss): void {
    this.chosenBoss = boss;
    this.newGame();
    this.chosenBoss = undefined;
  }

  /** A move by the host's script. */
  play(move: unknown): void {
    this.act();
    const code = this.move(tidyMove(move));
    if (code)
      throw gameError(
        code,
        `${quote(Array.isArray(move) ? move.slice(0, 9).join() : move)} is refused. ${REFUSALS[code]}`,
      );
  }

  /** A move by the player, who gets a note where a script gets an error. */
  press(move: Move): void {
    this.sync();
    const code = this.move(move);
    // A double-tap on Extra move has bought it already.
    if (code === 'already-bought' && this.note === this.t('bought')) return;
    if (code === 'already-bought' || code === 'not-enough-energy') this.tell(this.t(code));
  }

  hint(): void {
    const { t } = this;
    const { swap, reason, amount } = (this.plan = bestPlan(this.session.match.state));
    this.tell(t(`hint-${reason}`, { count: amount }), ...swap.map((cell) => this.placeOf(cell)));
  }

  placeOf(cell: number): string {
    return this.t('place', { column: (cell % COLUMNS) + 1, row: Math.floor(cell / COLUMNS) + 1 });
  }

  override sync(): void {
    super.sync();
    // The first grid is on show before any move, so it is saved at once: a reload must not deal another.
    if (!this.session.save.match.value) this.session.takeBack(0);
  }

  override disconnect(): void {
    super.disconnect();
    this.showFrames([]);
  }

  /** Resetting the scores must not lock the ladder again. */
  protected override outlastsReset(total: string): boolean {
    return super.outlastsReset(total) || isBeatenTotal(total);
  }

  protected override faults(): GameError[] {
    return this.ladder.faults;
  }

  protected readOptions(): void {
    const { read, props, ladder } = this;
    ladder.read(props.bosses);
    const names = ladder.bosses.map(({ name }) => tidyWord(name));
    const word = tidyWord(props.boss);
    this.noHints = read.flag('no-hints', props.noHints);
    this.fixedBoss = ladder.bosses[names.indexOf(word)] ?? ladder.bosses[Number(word) - 1];
    if (word && !this.fixedBoss)
      read.warn('boss', props.boss, `Use 1 to ${names.length}, or ${names.join(', ')}. Using the ladder.`);
  }

  protected matchChanged(): void {
    this.plan = this.input.selected = undefined;
    this.note = '';
    this.showFrames([]);
  }

  private tell(note: string, ...more: string[]): void {
    this.showFrames([]);
    this.note = note;
    this.shell.say(note, ...more);
  }

  private showFrames(frames: Frame[], beatMs: number = 0): void {
    this.frames = frames;
    this.playback.claim(frames);
    if (!frames.length) return;
    if (frames[0].clearing) this.playSound([523, 784]);
    if (frames[0].column !== undefined) this.playSound([196]);
    this.playback.after(frames[0].beats * beatMs, () => {
      this.showFrames(frames.slice(1), beatMs);
      this.shell.redraw();
    });
  }

  private move(move: Move): string | undefined {
    const { t } = this;
    const isSwap = (swap: number[]): boolean =>
      Array.isArray(move) && move.length === 2 && swap.every((cell) => move.includes(cell));
    const beatMs = motionMs(this.element);
    const turn = this.session.play(move === 'extra-move' ? EXTRA_MOVE : SWAPS.findIndex(isSwap));
    if ('refused' in turn) return turn.refused;

    const { match, facts } = turn;
    const { state } = match;
    const { cleared, battle } = outcomeOf(facts);
    const gains = ICONS.filter((icon) => cleared[icon]).map((icon) => `${t(icon)} ×${cleared[icon]}`);
    const gained = move === 'extra-move' ? t('bought') : gains.join(', ') || t('noMatch');
    const name = this.nameOf(state.boss);
    const over = state.status !== 'playing';
    this.note = battle ? t('result', { ...battle, name }) : gained;
    this.showFrames(framesOf(facts, state), beatMs);
    this.shell.say(
      gained,
      !!battle && this.note,
      !!battle && t('healths', { name, player: state.health, boss: state.bossHealth }),
      this.status,
      !over && t('forecast', forecastOf(state)),
    );
    this.host.emit('fs-move', { move, cleared, battle, ...this.describe(match) });
    if (over) this.host.emit('fs-game-end', this.describe(match));
    return undefined;
  }
}
