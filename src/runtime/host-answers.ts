// What a host's storage may answer, and how long it may take.
import type { SaveStorage } from '../core/saved-record';
import type { Texts } from './ledger';
import type { Timers } from './tasks';

/** From then on, the child and the host are told. */
const SLOW_MS = 8000;
/** From then on, the call counts as failed. */
const LOST_MS = 30_000;

export function isPromise(answer: unknown): answer is PromiseLike<unknown> {
  return typeof (answer as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** Anything but text is a failed read. Taken for damage, it would get a good record replaced. */
export function textIn(answer: unknown): string | null {
  if (answer === undefined || answer === null || typeof answer === 'string') return answer ?? null;
  throw new TypeError(`getItem must give a string, null or undefined, and gave a value of type ${typeof answer}.`);
}

/** The same answer, whose failure is no unhandled rejection while it waits for its turn. */
export function handled(answer: PromiseLike<unknown>): Promise<unknown> {
  const promise = Promise.resolve(answer);
  promise.catch(() => {});
  return promise;
}

/** Gives undefined if the storage fails or takes time. */
export function readAtOnce(host: SaveStorage, keys: string[]): Texts | undefined {
  try {
    const answers = keys.map((key) => {
      const answer = host.getItem(key);
      return isPromise(answer) ? handled(answer) : answer;
    });
    return new Map(keys.map((key, index) => [key, textIn(answers[index])]));
  } catch {
    return undefined;
  }
}

/** `fetch` fulfils its promise even when the server refuses. */
export function checkWritten(answer: unknown): void {
  const { ok, status } = Object(answer) as { ok?: unknown; status?: unknown };
  if (ok === false) throw new Error(`setItem gave a response with the status ${status}.`);
}

/** The answer, unless it takes too long. */
export function inTime<Value>(
  answer: PromiseLike<Value>,
  { after }: Pick<Timers, 'after'>,
  onSlow: () => void,
  onLost?: () => void,
): Promise<Value> {
  const cancels = [after(SLOW_MS, onSlow)];
  return new Promise<Value>((resolve, reject) => {
    const giveUp = (): void => {
      onLost?.();
      reject(new Error('It did not answer.'));
    };
    cancels.push(after(LOST_MS, giveUp));
    answer.then(resolve, reject);
  }).finally(() => cancels.forEach((cancel) => cancel()));
}
