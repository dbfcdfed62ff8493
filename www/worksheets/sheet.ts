import { create } from '../shared/page';
import type { Texts } from '../shared/texts';

/** The values of the page's form, by name. */
export type Choices = Record<string, string>;

export interface Printable {
  pages: HTMLElement[];
  /** What the teacher should know before she prints. */
  warnings?: string[];
}

export type SheetMaker = (choices: Choices, texts: Texts) => Printable;

/** One side of paper. */
export function page({ lang, dir }: Texts, className: string, ...content: (Node | string)[]): HTMLElement {
  return create('article', { className: `sheet ${className}`, lang, dir }, ...content);
}

/** A word with a line after it, to write on. */
export function blank(label: string): HTMLElement {
  return create('span', { className: 'blank' }, label);
}

export function heading(title: string, ...beside: Node[]): HTMLElement {
  return create('div', { className: 'sheet-heading' }, create('h2', {}, title), ...beside);
}

export function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
