import { gameError } from '../core/errors';
import type { Game, GameTypes, Refused } from '../core/game';
import { matchOutcome, replay, type Match } from '../core/match';
import { preferred } from '../core/preferences';
import type { Rows } from '../core/rows';
import type { Save } from '../core/save';
import { countOnce, EMPTY_TALLY, type Totals } from '../core/tally';
import type { CommonOptions } from './common-options';
import { SaveLink } from './save-link';

export interface SessionOwner<T extends GameTypes> {
  /** How a game that starts now is set up. Its id can seed it. */
  setup(id: string): T['setup'];
  /** The save changed, here or in another element or tab. */
  refresh(): void;
}

export interface Turn<T extends GameTypes> {
  match: Match<T>;
  facts: T['fact'][];
}

function newMatchId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** One element's match, scores and preferences. Each change is saved before anyone hears of it. */
export class Session<T extends GameTypes> {
  readonly link: SaveLink<T>;
  private options!: CommonOptions;
  private unstarted?: Match<T>;
  private stored?: Match<T>;

  constructor(
    tag: string,
    private readonly game: Game<T>,
    private readonly owner: SessionOwner<T>,
  ) {
    this.link = new SaveLink(tag, game, () => owner.refresh());
  }

  get save(): Save<T> {
    return this.link.save;
  }

  /** A game under way keeps its own setup; one with no move yet follows the options. */
  get match(): Match<T> {
    const saved = this.save.match.value;
    if (saved?.moves.length) return saved;
    const id = saved?.id ?? this.unstarted?.id ?? newMatchId();
    const setup = this.owner.setup(id);
    if (id !== this.unstarted?.id || JSON.stringify(setup) !== JSON.stringify(this.unstarted.setup)) {
      this.unstarted = replay(this.game, id, setup, []);
    }
    return this.unstarted!;
  }

  get over(): boolean {
    return !!matchOutcome(this.game, this.match);
  }

  /** Did this element make the latest change to the match? */
  get isOwn(): boolean {
    return this.stored === this.save.match.value;
  }

  get rows(): Rows {
    return this.save.progress.value ?? {};
  }

  get totals(): Totals {
    return this.save.scores.value?.totals ?? {};
  }

  /** Catches up with the options and with storage. Call it before each action. */
  sync(options: CommonOptions): void {
    this.options = options;
    if (!this.link.open(options)) return;
    this.unstarted = undefined;
    // The browser may have died between saving the last move and saving its score.
    if (this.count(this.save.match.value)) this.save.flush();
  }

  play(move: T['move']): Turn<T> | Refused {
    const before = this.match;
    const result = before.canceled ? { refused: 'game-over' } : this.game.play(before.state, move);
    if ('refused' in result) return result;
    const match = { ...before, moves: [...(this.game.snapshots ? [] : before.moves), move], state: result.state };
    this.store(match);
    return { match, facts: result.facts };
  }

  cancel(): Match<T> {
    if (this.over) throw gameError('game-over', 'The game is already over.');
    if (!this.match.moves.length) throw gameError('nothing-to-cancel', 'No move has been played yet.');
    const match = { ...this.match, canceled: true as const };
    this.store(match);
    return match;
  }

  /** Starts a new game. Returns the one that this canceled, if one was under way. */
  restart(): Match<T> | undefined {
    const canceled = this.match.moves.length && !this.over ? this.cancel() : undefined;
    this.count(this.match);
    const id = newMatchId();
    this.store(replay(this.game, id, this.owner.setup(id), [])!);
    return canceled;
  }

  /** Keeps only the first moves of a game under way. */
  takeBack(kept: number): void {
    const { id, setup, moves } = this.match;
    this.store(replay(this.game, id, setup, moves.slice(0, kept))!);
  }

  /** Changes the progress of a save: by default the open one. */
  record(change: (rows: Rows) => Rows, save: Save<T> = this.save): void {
    save.progress.read();
    save.progress.set(change(save.progress.value ?? {}));
    save.flush();
    this.link.commit();
  }

  resetScores(keeps: (total: string) => boolean): void {
    // The ids stay, or the finished game on the board would count again at the next load.
    this.count(this.match);
    const totals = Object.fromEntries(Object.entries(this.totals).filter(([total]) => keeps(total)));
    this.save.scores.set({ totals, counted: this.save.scores.value?.counted ?? [] });
    this.link.commit();
  }

  /** The player's choice for an option, or else the host's value. */
  setting<Value extends string>(name: string, hostValue: Value, allowed: readonly Value[]): Value {
    const choices = (!this.options.noSettings && this.save.preferences.value) || {};
    return allowed.find((value) => value === preferred(choices, name, hostValue)) ?? hostValue;
  }

  choose(name: string, value: string, hostValue: string): void {
    this.save.preferences.set({ ...this.save.preferences.value, [name]: [value, hostValue] });
    this.link.commit();
  }

  private store(match: Match<T>): void {
    this.save.match.set((this.stored = match));
    this.count(match);
    this.link.commit();
  }

  /** Adds a finished match to the scores. True if it was not in them yet. */
  private count(match?: Match<T>): boolean {
    const names = match && matchOutcome(this.game, match);
    const before = this.save.scores.value ?? EMPTY_TALLY;
    const after = names ? countOnce(before, match.id, names) : before;
    if (after !== before) this.save.scores.set(after);
    return after !== before;
  }
}
