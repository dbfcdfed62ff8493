import type { GameError } from '../../core/errors';
import { shuffled } from '../../core/random';
import type { Controller } from './controller';
import type { TextKey } from './locales/en';
import { FIGURE_IDS, puzzleCode, readPuzzle } from './model/figures';
import { FAST_FIVE } from './model/game';
import { START, type Pose } from './model/pieces';

export type Kind = 'single' | 'five';

/** What happens between games: choosing puzzles, and making one. */
export class Menu {
  kind: Kind = 'single';
  picked: string[] = [];
  /** The puzzles of the game that is starting now. */
  starting?: string[];
  /** The table of a puzzle being made. */
  making?: Pose[];
  /** A code being entered, or the one just made. */
  code = '';
  problem?: TextKey;

  constructor(private readonly controller: Controller) {}

  get needed(): number {
    return this.kind === 'five' ? FAST_FIVE : 1;
  }

  openPicker(kind: Kind): void {
    Object.assign(this, { kind, picked: [], code: '', problem: undefined });
    this.controller.shell.open('pick', 'one-player');
    this.controller.shell.redraw();
  }

  toggle(puzzle: string): void {
    this.picked = this.picked.includes(puzzle)
      ? this.picked.filter((other) => other !== puzzle)
      : [...this.picked, puzzle];
    if (this.picked.length === this.needed) this.start(this.picked);
    else this.controller.shell.say(this.controller.t('pickMore', { count: this.needed - this.picked.length }));
  }

  /** Chance chooses whatever the player has not. */
  surprise(): void {
    this.start([...new Set([...this.picked, ...shuffled(FIGURE_IDS, Math.random)])].slice(0, this.needed));
  }

  openCode(): void {
    this.attempt(() => this.start([readPuzzle(this.code)]));
  }

  make(making: boolean): void {
    const { controller } = this;
    this.making = making ? START : undefined;
    this.problem = undefined;
    controller.input.reset();
    controller.shell.say(controller.status);
  }

  share(): void {
    this.attempt(() => {
      this.code = puzzleCode(this.making!);
      this.controller.shell.open('share');
    });
  }

  start(puzzles: string[]): void {
    const { controller } = this;
    this.starting = puzzles;
    controller.shell.close();
    controller.shell.keepFocus();
    controller.newGame();
    // Saving the untouched table starts the clock.
    controller.store();
    this.starting = undefined;
    controller.shell.say(controller.status);
  }

  private attempt(step: () => void): void {
    this.problem = undefined;
    try {
      step();
    } catch (error) {
      this.problem = (error as GameError).code as TextKey;
      this.controller.shell.say(this.controller.t(this.problem));
    }
  }
}
