// Each game's form outlasts a reload and a change of game, for as long as the tab is open.
import { isObject, parseJson } from '../../src/core/json';

const KEY = 'fs-teacher';

export interface Draft {
  storageKey?: string;
  values: (string | boolean)[];
}

function propertyOf({ type }: HTMLInputElement): 'checked' | 'value' {
  return type === 'checkbox' || type === 'radio' ? 'checked' : 'value';
}

function controlsIn(selector: string): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>(selector)];
}

function storedDrafts(): Record<string, Draft | undefined> {
  try {
    const stored = parseJson(sessionStorage.getItem(KEY) ?? '');
    return isObject(stored) ? (stored as Record<string, Draft>) : {};
  } catch {
    return {};
  }
}

const drafts = storedDrafts();

/** Keeps the values of the controls that match, under a name. */
export function keepDraft(name: string, selector: string, storageKey?: string): void {
  drafts[name] = { storageKey, values: controlsIn(selector).map((control) => control[propertyOf(control)]) };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // Without storage, the drafts last until a reload.
  }
}

/** Fills in those controls as they were. */
export function restoreDraft(name: string, selector: string): Draft | undefined {
  const [draft, controls] = [drafts[name], controlsIn(selector)];
  // Another release of this page may have had other fields.
  if (draft?.values?.length !== controls.length) return undefined;
  controls.forEach((control, index) => Object.assign(control, { [propertyOf(control)]: draft.values[index] }));
  return draft;
}
