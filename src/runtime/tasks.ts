import type { Searcher } from '../core/thoughts';
import type { AppTypes, Intent, Task } from './app';

export interface Timers {
  /** Returns a function that cancels the call. */
  after(ms: number, then: () => void): () => void;
  /** `--fs-motion`, in milliseconds. */
  beatMs(): number;
}

/** Keeps exactly those timers and searches going that the game asks for. */
export class Tasks<A extends AppTypes> {
  private readonly cancels = new Map<string, (() => void)[]>();

  constructor(
    private readonly timers: Timers,
    private readonly searcher: Searcher<A['searches']> | undefined,
    private readonly onDone: (key: string, message: Intent<A>) => void,
  ) {}

  keep(wanted: Task<A>[]): void {
    for (const [key, cancels] of this.cancels) {
      if (wanted.some((task) => task.key === key)) continue;
      this.cancels.delete(key);
      for (const cancel of cancels) cancel();
    }
    for (const task of wanted) if (!this.cancels.has(task.key)) this.start(task);
  }

  private start({ key, delay = 0, pause = { ms: 0 }, search, message }: Task<A>): void {
    const { timers } = this;
    let found: unknown;
    let waitsFor = search ? 2 : 1;
    const arrive = (): void => {
      waitsFor--;
      if (!waitsFor) this.onDone(key, message(found as never));
    };
    const begin = (): void => {
      cancels.push(timers.after('ms' in pause ? pause.ms : pause.beats * timers.beatMs(), arrive));
      if (!search) return;
      const answer = (result: unknown): void => {
        found = result;
        arrive();
      };
      cancels.push(this.searcher!.ask(search.name, search.args, answer));
    };
    // Never at once: starting a worker or reading a style would hold up the press that asked for the task.
    const cancels = [timers.after(delay, begin)];
    this.cancels.set(key, cancels);
  }
}
