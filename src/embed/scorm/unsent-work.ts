import { parseJson } from '../../core/json';
import { attempt } from '../../platform/attempt';
import { isWork, type Work } from './work';

/** Long enough for a school holiday. */
export const KEEP_DAYS = 30;

export type WorkStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

function parseWork(text: string | null | undefined): Work | undefined {
  const work = parseJson(text ?? '');
  return isWork(work) ? work : undefined;
}

export function hasExpired(text: string, now: number): boolean {
  return now - (parseWork(text)?.keptAt ?? now) > KEEP_DAYS * 24 * 3_600_000;
}

/** Keeps one pupil's unsent work at one activity, in each of the places that a browser has for it. */
export class UnsentWork {
  constructor(
    private readonly storages: (() => WorkStorage)[],
    private readonly key: string,
  ) {}

  /** The latest copy. */
  read(now: number): Work | undefined {
    return this.storages
      .map((storage) => attempt(() => storage().getItem(this.key)))
      .flatMap((text) => (text && !hasExpired(text, now) && parseWork(text)) || [])
      .sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0))[0];
  }

  keep(work: Work | undefined): void {
    const text = work && JSON.stringify(work);
    for (const storage of this.storages)
      attempt(() => (text ? storage().setItem(this.key, text) : storage().removeItem(this.key)));
  }
}
