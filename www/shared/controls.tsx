// The labelled controls and lists that the pages share. A form hears its controls' `input` events.
import { h, type VNode } from '@stencil/core';
import type { JSXBase } from '@stencil/core/internal';

interface ChoiceProps {
  label: string;
  id?: string;
  name: string;
  value: string;
  /** Value to label. */
  choices: Record<string, string>;
  hidden?: boolean;
}

export function Choice({ label, value, choices, hidden, ...select }: ChoiceProps): VNode {
  return (
    <label hidden={hidden}>
      {label}
      <select {...select}>
        {Object.entries(choices).map(([key, text]) => (
          <option value={key} selected={key === value} lang={select.name === 'lang' ? key : undefined}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Input({
  label,
  hidden,
  ...input
}: { label: string } & JSXBase.InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label hidden={hidden}>
      {label} <input {...input} />
    </label>
  );
}

export function Warnings({ id, lines }: { id?: string; lines: string[] }): VNode {
  return (
    <ul id={id} class="warnings" aria-live="polite">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}
