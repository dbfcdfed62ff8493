import { h, type FunctionalComponent, type VNode } from '@stencil/core';
import type { Choices } from '../shared/controls';
import type { Texts } from '../shared/texts';
import type { CheckMaker } from './check-maker';

export interface Printable {
  pages: VNode[];
  /** What the teacher should know before she prints. */
  warnings?: string[];
  /** How far a sheet is that takes a moment to make. */
  status?: string;
}

export type SheetMaker = (choices: Choices, texts: Texts, maker: CheckMaker) => Printable;

/** One side of paper. */
export const Sheet: FunctionalComponent<{ texts: Texts; kind: string }> = ({ texts: { lang, dir }, kind }, content) => (
  <article key={kind} class={`sheet ${kind}`} lang={lang} dir={dir}>
    {content}
  </article>
);

/** A word with a line after it, to write on. */
export function blank(label: string): VNode {
  return <span class="blank">{label}</span>;
}

export function Heading({ title, beside }: { title: string; beside?: VNode }): VNode {
  return (
    <div class="sheet-heading">
      <h2>{title}</h2>
      {beside}
    </div>
  );
}

export function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
