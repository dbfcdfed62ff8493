import { gameError, quote } from '../../core/errors';
import { progressOf, type Progress } from '../../core/goal';
import type { Match } from '../../core/match';
import { seedFrom } from '../../core/random';
import {
  FRIEND,
  gamesTowardGoal,
  meetsGoal,
  ownsAllWins,
  publicScores,
  type Player,
  type Scores,
  type Strength,
} from '../../core/two-players';
import { tidyWord } from '../../core/typed-text';
import type { CommonProps } from '../../platform/common-options';
import { motionMs } from '../../platform/motion';
import { Pending } from '../../platform/pending';
import { isolate, translator, type Translate } from '../../platform/translate';
import { DoublePress } from '../../ui/double-press';
import { GameController } from '../../ui/game-controller';
import { BIG_CALLS, callsOf, commentary, factsSoFar, timelineOf, type Action } from './commentary';
import { en, type TextKey } from './locales/en';
import { computerMove } from './model/computer';
import { kickShot, SAVE_CODE, type KickShotTypes } from './model/game';
import { heldCards, legalMoves, MOVES, mustRoll, viewOf, type Refusal } from './model/legal-moves';
import {
  linesToGoal,
  MAX_HALF_TURNS,
  MODES,
  winnerOf,
  type Mode,
  type Fact,
  type Move,
  type Setup,
  type State,
} from './model/state';
import type { GameState, Opponent } from './public-types';

export interface Props extends CommonProps {
  mode?: string;
  opponent?: string;
  halfTurns?: number | string;
  seed?: number | string;
  player1Name?: string;
  player2Name?: string;
}

export const OPPONENTS: Opponent[] = ['human', 'computer'];

const THINKING_MS = 700;
/** When the move was made in another tab or a twin, that one replies. This is for when it has closed. */
const STAND_BY_MS = 8000;

export class Controller extends GameController<KickShotTypes, Props> {
  /** The latest move, if it was made here. */
  action?: Action;
  given!: { mode: Mode; opponent: Opponent; halfTurns: number; names: string[]; asked?: Strength };
  private leftHome = '';
  private standBy = false;
  private readonly reply = new Pending();
  private readonly playback = new Pending();
  /** `--fs-motion`, as it was at the latest move. */
  private beatMs = 0;
  private readonly presses = new DoublePress();

  constructor(element: HTMLElement, props: Props) {
    super(element, props, {
      tag: 'kick-shot',
      game: kickShot,
      english: en,
      goals: ['finish', 'win'],
      saveCode: SAVE_CODE,
    });
  }

  get t(): Translate<TextKey> {
    return this.shell.t as Translate<TextKey>;
  }

  get atHome(): boolean {
    const { id, moves } = this.session.match;
    return !moves.length && id !== this.leftHome;
  }

  get computersTurn(): boolean {
    const { match, over } = this.session;
    return !over && !!match.setup.computer && match.state.player === 2;
  }

  get status(): string {
    const { state, canceled } = this.session.match;
    const winner = winnerOf(state);
    if (this.atHome || canceled) return this.t(canceled ? 'canceled' : 'title');
    if (state.over) return winner ? this.t('won', { name: this.nameOf(winner) }) : this.t('tie');
    return this.t(this.computersTurn ? 'thinking' : 'turn', { name: this.nameOf(state.player) });
  }

  get commentary(): string {
    const facts = factsSoFar(this.action);
    // The words wait for the dice to land.
    return this.action && facts.at(-1)?.type !== 'dice' ? this.tellOf(this.action.before, facts) : '';
  }

  /** Who has the ball, and where. */
  get situation(): string {
    const { state } = this.session.match;
    const count = linesToGoal(state);
    const key = state.phase !== 'play' ? (`phase-${state.phase}` as const) : count ? 'toGoal' : 'onLine';
    return this.t(key, { name: this.nameOf(state.attacker), count });
  }

  /** What a trade brought. It is for the card view alone. */
  get drawnCard(): string {
    const { state } = this.session.match;
    return state.traded ? this.t('drew', { card: this.t(viewOf(state).hand.at(-1)!) }) : '';
  }

  seatName(player: Player): string {
    return isolate(this.given.names[player - 1], this.shell.lang) || this.t(`player${player}`);
  }

  scoreName(player: Player): string {
    return ownsAllWins(this.session.totals, player, 1) ? this.seatName(player) : this.t(`player${player}`);
  }

  /** Says so when the match would not count toward the host's goal. */
  get goalNote(): string | undefined {
    const { options, given, t } = this;
    if (!options.hasGoal || meetsGoal(this.session.match.setup.computer ? 1 : FRIEND, given.asked)) return undefined;
    const { done, total } = this.progress();
    return done < total ? t('notCounted', { name: t(given.asked ? 'computer' : 'human') }) : undefined;
  }

  nameOf(player: Player): string {
    return player === 2 && this.session.match.setup.computer ? this.t('robot') : this.seatName(player);
  }

  setup(id: string): Setup {
    const { session, given } = this;
    return {
      mode: session.setting('mode', given.mode, MODES),
      halfTurns: given.halfTurns,
      seed: seedFrom(tidyWord(this.props.seed) || id),
      computer: session.setting('opponent', given.opponent, OPPONENTS) === 'computer' || undefined,
    };
  }

  describe({ state, canceled, setup }: Match<KickShotTypes>): GameState {
    const { mode, half, phase, ball, goals, player, over } = state;
    const winner = winnerOf(state);
    const playing = !over && !canceled;
    const view = playing && !(setup.computer && player === 2) ? viewOf(state) : undefined;
    return {
      status: canceled ? 'canceled' : playing ? 'playing' : winner ? 'won' : 'tie',
      mode,
      turn: playing ? player : null,
      winner,
      half,
      turnsLeft: Math.max(0, state.halfTurns - state.turns),
      phase,
      possession: state.attacker,
      ball,
      goals: [...goals],
      hand: view ? heldCards(view) : [],
      legalMoves: view ? legalMoves(view) : [],
    };
  }

  getScores(): Scores {
    this.sync();
    return publicScores(this.session.totals);
  }

  /** Leaves the home page, or goes back to it before the first roll. */
  showHome(shown: boolean): void {
    this.leftHome = shown ? '' : this.session.match.id;
    this.shell.say(this.status);
  }

  /** A move by the host's script. */
  play(typed: unknown): void {
    this.act();
    const move = tidyWord(typeof typed === 'string' ? typed : '').replace(/[ _]/g, '-') as Move;
    const code = this.computersTurn ? 'not-your-turn' : this.move(move);
    if (!code) return;
    const why = code === 'invalid-move' ? `The moves are ${MOVES.join(', ')}.` : translator<TextKey>('en', [en])(code);
    throw gameError(code, `${quote(typed)} is refused. ${why}`);
  }

  /** A tap on the pitch or the big button: rolls, or shows the cards. */
  press(event: MouseEvent): void {
    this.sync();
    // A key's click has no count, and nobody presses a key twice by accident.
    if (this.session.over || this.computersTurn || (event.detail && this.presses.repeats(event, 0))) return;
    if (mustRoll(this.session.match.state)) this.move('roll');
    else this.shell.open(this.session.match.setup.computer ? 'cards' : 'handover', 'turn');
  }

  /** A card, a trade or a skip, chosen in the card view. */
  pick(move: Move): void {
    this.sync();
    const refusal = this.shell.state.page === 'cards' && this.move(move);
    if (refusal) this.shell.say(this.t(refusal as Refusal));
  }

  override sync(): void {
    super.sync();
    const { match } = this.session;
    const waits = (): boolean => this.asksWho || this.shell.state.page === 'cancel';
    if (!this.reply.claim(this.element.isConnected && !waits() && this.computersTurn && match)) return;
    this.reply.after(this.standBy ? STAND_BY_MS : 0, () =>
      this.reply.after(THINKING_MS + this.beatMs * timelineOf(this.action?.facts ?? []).at(-1)!, () => {
        this.sync();
        if (this.session.match === match && !waits()) this.move(computerMove(viewOf(match.state)));
      }),
    );
  }

  override disconnect(): void {
    super.disconnect();
    this.reply.claim(false);
    this.playback.claim(false);
  }

  protected override progress(): Progress {
    const { goal, goalCount } = this.options;
    return progressOf(goal, goalCount, gamesTowardGoal(this.session.totals, goal, this.given.asked));
  }

  protected readOptions(): void {
    const { read, props } = this;
    const opponent = read.choice('opponent', props.opponent, OPPONENTS);
    this.given = {
      mode: read.choice('mode', props.mode, MODES),
      opponent,
      asked: opponent === 'computer' ? 1 : tidyWord(props.opponent) === 'human' ? FRIEND : undefined,
      halfTurns: read.wholeNumber('half-turns', props.halfTurns, 1, MAX_HALF_TURNS, 30),
      names: [read.name('player-1-name', props.player1Name), read.name('player-2-name', props.player2Name)],
    };
  }

  protected matchChanged(before: Match<KickShotTypes> | undefined): void {
    const { session, shell } = this;
    this.action = undefined;
    this.playback.claim(false);
    this.standBy = !!before && !session.isOwn;
    // The cards stay open after a trade. Otherwise they go at once: sliding away would show the next player's hand.
    if (shell.state.page === 'cards' && (!session.match.state.traded || session.over || this.computersTurn))
      shell.close();
    if (shell.state.page === 'handover') shell.close();
    if (shell.state.leaving === 'cards') shell.state.leaving = '';
  }

  private tellOf(before: State, facts: Fact[]): string {
    return commentary(this.t, (player) => this.nameOf(player), before, facts);
  }

  /** The move is saved already. This only paces its showing, and the next move cuts it short. */
  private playOut(action: Action): void {
    this.action = action;
    this.playback.claim(action);
    timelineOf(action.facts).forEach((beat, index) => {
      const [call] = callsOf(action.facts.slice(index, index + 1));
      this.playback.after(beat * this.beatMs, () => {
        if (BIG_CALLS[call]) this.playSound(BIG_CALLS[call]);
        if (beat <= action.beat) return;
        action.beat = beat;
        this.shell.redraw();
      });
    });
  }

  private move(move: Move): Refusal | 'invalid-move' | undefined {
    const before = this.session.match.state;
    this.beatMs = motionMs(this.element);
    const turn = this.session.play(MOVES.indexOf(move));
    if ('refused' in turn) return turn.refused as Refusal;
    const { match, facts } = turn;
    const { goals, over } = match.state;
    this.playOut({ before, facts, beat: 0 });
    this.shell.say(
      this.tellOf(before, facts),
      goals !== before.goals && this.t('score', { first: goals[0], second: goals[1] }),
      this.shell.state.page === 'cards' && this.drawnCard,
      this.status,
      !over && this.situation,
    );
    this.playSound([294]);
    this.host.emit('fs-move', { player: before.player, move, facts: structuredClone(facts), ...this.describe(match) });
    if (over) this.host.emit('fs-game-end', this.describe(match));
    return undefined;
  }
}
