import { create } from '../../src/platform/create';

export { create };

export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Copies a field's text. Where the clipboard is off limits, it leaves the text selected instead. */
export async function copyFrom(field: HTMLTextAreaElement, status: HTMLElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = 'Copied.';
  } catch {
    status.textContent = 'The text is selected. Press Ctrl+C, or ⌘C on a Mac.';
  }
}

/** Leaves an unchanged list alone, so that a screen reader does not hear it again. */
export function fillList(list: HTMLElement, lines: string[]): void {
  if (list.textContent !== lines.join('')) list.replaceChildren(...lines.map((line) => create('li', {}, line)));
}
