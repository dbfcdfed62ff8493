// The labelled controls and lists that the pages share. A form hears its controls' `input` events.
import { h, type VNode } from '@stencil/core';
import type { JSXBase } from '@stencil/core/internal';
import { copyField } from '../../src/platform/handouts';

/** The values of a form, by name. */
export type Choices = Record<string, string>;

export const RULE_NAMES = { straight: 'Across or up', classic: 'Diagonals too' };

interface Labelled {
  label: string;
  hidden?: boolean;
}

interface ChoiceProps extends Labelled, Pick<JSXBase.SelectHTMLAttributes<Element>, 'id' | 'name' | 'onInput'> {
  value: string;
  /** Value to label. */
  choices: Record<string, string>;
}

export function Choice({ label, value, choices, hidden, ...select }: ChoiceProps): VNode {
  const options = Object.entries(choices).map(([key, text]) => (
    <option value={key} selected={key === value} lang={select.name === 'lang' ? key : undefined}>
      {text}
    </option>
  ));
  return (
    <label hidden={hidden}>
      {label} <select {...select}>{options}</select>
    </label>
  );
}

export function Input({ label, hidden, ...input }: Labelled & JSXBase.InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label hidden={hidden}>
      {label} <input {...input} />
    </label>
  );
}

export function listItems(lines: string[]): VNode[] {
  return lines.map((line) => <li>{line}</li>);
}

export function Warnings({ id, lines }: { id?: string; lines: string[] }): VNode {
  return (
    <ul id={id} class="warnings" aria-live="polite">
      {listItems(lines)}
    </ul>
  );
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** The choices after an `input` event of their form. */
export function withInput(choices: Choices, event: Event): Choices {
  return { ...choices, [(event.target as HTMLInputElement).name]: valueOf(event) };
}

export function stayOnPage(submit: Event): void {
  submit.preventDefault();
}

/** Copies a field's text, and gives a sentence on how that went. */
export function copyFrom(field: HTMLTextAreaElement): string {
  return copyField(field) ? 'Copied.' : 'The text is selected. Press Ctrl+C, or ⌘C on a Mac.';
}
