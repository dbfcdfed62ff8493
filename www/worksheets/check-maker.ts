import { seedFrom } from '../../src/core/random';
import { QUESTIONS, type Question } from '../../src/games/four-strength/check/question';
import type { Rules } from '../../src/games/four-strength/model/board';
import { emptyPosition } from '../../src/games/four-strength/model/position';
import { thinker } from '../../src/games/four-strength/thinker';
import { checkBoards, type Solved } from './spread';

export const MAX_FORM = 9999;

/** A random one, so that the check at the end of a unit is not the one from its start. */
export function anotherForm(current?: string): string {
  const form = String(1 + Math.floor(Math.random() * MAX_FORM));
  return form === current ? anotherForm(current) : form;
}

/** Makes the questions of a paper check in the background, and keeps the latest form. */
export class CheckMaker {
  private wanted = '';
  private boards?: Solved[];
  private searches: (() => void)[] = [];

  constructor(private readonly onMade: () => void) {}

  /** Undefined until all of them are made. */
  boardsOf(form: number, rules: Rules): Solved[] | undefined {
    if (this.wanted !== rules + form) this.make(form, rules);
    return this.boards;
  }

  private make(form: number, rules: Rules): void {
    for (const cancel of this.searches) cancel();
    this.wanted = rules + form;
    this.boards = undefined;
    const made: Question[] = [];
    this.searches = Array.from({ length: QUESTIONS }, (_, at) =>
      thinker.ask('question', [emptyPosition(rules), seedFrom(`form ${form}`), at], (question: Question) => {
        if (made.push(question) < QUESTIONS) return;
        this.boards = checkBoards(made.map(({ position }) => position));
        this.onMade();
      }),
    );
  }
}
