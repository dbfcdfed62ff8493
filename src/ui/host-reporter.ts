import type { GameError } from '../core/errors';
import type { GameTypes } from '../core/game';
import type { Progress } from '../core/goal';
import type { Save } from '../core/save';
import type { SaveProblem } from '../core/saved-record';

const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'storage-unavailable': 'Storage is blocked, so the game is not being saved.',
  'storage-full': 'Storage is full, so the game is not being saved.',
  'save-newer': 'The save is from a newer release, so the game is not being saved.',
  'save-unreadable': 'Part of the save was unreadable and has been set aside.',
};

/** Fires an element's public events. */
export class HostReporter {
  private isReady = false;
  private problems: string[] = [];
  private reported = '';

  constructor(
    private readonly element: HTMLElement,
    private readonly tag: string,
  ) {}

  emit(name: string, detail: object): void {
    const init = { bubbles: true, composed: true, detail: { game: this.tag, ...detail } };
    this.element.dispatchEvent(new CustomEvent(name, init));
  }

  ready(state: object): void {
    this.isReady = true;
    this.emit('fs-ready', state);
  }

  /** Tells of each problem when it begins, and of the progress when it or the learner changes. */
  report({ blocked, damaged, name }: Save<GameTypes>, progress: Progress, faults: GameError[]): void {
    if (!this.isReady) return;
    const { problems: known, reported } = this;
    const saveProblems = [damaged && 'save-unreadable', blocked].filter(Boolean) as SaveProblem[];
    const problems = [...saveProblems.map((code) => ({ code, message: SAVE_PROBLEMS[code] })), ...faults];
    this.problems = problems.map(({ message }) => message);
    this.reported = name + JSON.stringify(progress);
    for (const { code, message } of problems) if (!known.includes(message)) this.emit('fs-error', { code, message });
    if (this.reported !== reported) this.emit('fs-progress', progress);
  }
}
