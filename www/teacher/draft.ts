// What the teacher has filled in. It outlasts a reload and a change of game, for as long as the tab is open.
import { isObject, parseJson } from '../../src/core/json';
import { attempt } from '../../src/platform/attempt';

const KEY = 'fs-teacher';
const FORMAT = 2;

/** One game's form. */
export interface GameDraft {
  storageKey: string;
  title: string;
  /** Both by the field's label, since two fields may set one option. A fault is the browser's own sentence. */
  values: Record<string, string>;
  faults: Record<string, string>;
  skills: string[];
  positions: string;
}

export interface Draft {
  tag: string;
  games: Record<string, GameDraft>;
  platform?: string;
  site: string;
  /** The question beside the result and the tick among the options are this one choice. */
  sharing?: string;
}

export function newStorageKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export function restoreDraft(tags: string[]): Draft {
  const stored = parseJson(attempt(() => sessionStorage.getItem(KEY)) ?? '');
  if (isObject(stored) && stored.format === FORMAT) return stored.draft as Draft;
  const blank = (): GameDraft => ({
    storageKey: newStorageKey(),
    title: '',
    values: {},
    faults: {},
    skills: [],
    positions: '',
  });
  return { tag: tags[0], site: '', games: Object.fromEntries(tags.map((tag) => [tag, blank()])) };
}

export function keepDraft(draft: Draft): void {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ format: FORMAT, draft })));
}
