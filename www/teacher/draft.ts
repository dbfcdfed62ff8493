// The form outlasts a reload, for as long as its tab is open.
const KEY = 'fs-teacher';

interface Draft {
  storageKey: string;
  values: (string | boolean)[];
}

/** The choice of game comes first, and decides the rest. */
function controls(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('input, select, textarea:not([readonly])')];
}

function propertyOf({ type }: HTMLInputElement): 'checked' | 'value' {
  return type === 'checkbox' || type === 'radio' ? 'checked' : 'value';
}

export function keepDraft(storageKey: string): void {
  const draft: Draft = { storageKey, values: controls().map((control) => control[propertyOf(control)]) };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Without storage, the form works until a reload.
  }
}

/** Fills in the form as it was, and returns that activity's storage key. */
export function restoreDraft(showGame: () => void): string | undefined {
  try {
    const { storageKey, values } = JSON.parse(sessionStorage[KEY]) as Draft;
    controls()[0].value = String(values[0]);
    showGame();
    // Another release of this page may have had other fields.
    if (controls().length !== values.length) return undefined;
    controls().forEach((control, index) => Object.assign(control, { [propertyOf(control)]: values[index] }));
    return storageKey;
  } catch {
    return undefined;
  }
}
