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

export function button(label: string, onclick: () => unknown, className: string = 'plain'): HTMLButtonElement {
  return create('button', { type: 'button', className, onclick }, label);
}

/** A paragraph whose new words a screen reader reads out. */
export function liveText(): HTMLElement {
  const paragraph = create('p');
  paragraph.setAttribute('role', 'status');
  return paragraph;
}

/** A link to a page of this site. Empty values are left out. */
export function pageLink(page: string, parameters: Record<string, string | undefined>): string {
  const query = new URLSearchParams(
    Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]),
  );
  return `${page}.html?${query}`;
}

export async function copyField(field: HTMLTextAreaElement): Promise<string> {
  const status = create('p');
  await copyFrom(field, status);
  return status.textContent;
}
