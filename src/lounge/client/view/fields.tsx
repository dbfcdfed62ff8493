import { h, type VNode } from '@stencil/core';
import type { Terms } from '../../protocol/messages';
import type { Field } from '../games/client-game';

type SelectProps = Omit<Field, 'choose'> & { onChoose(value: string): void };
type TickProps = { name: string; checked: boolean; onChange(): void };

export function Select({ name, label, choices, value, onChoose }: SelectProps): VNode {
  return (
    <label key={name} class="field">
      {label}
      <select
        name={name}
        // Or a browser would restore another choice after Back.
        autoComplete="off"
        onChange={({ target }) => onChoose((target as HTMLSelectElement).value)}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ name, checked, onChange }: TickProps, label: VNode[]): VNode {
  return (
    <label>
      <input id={name} name={name} type="checkbox" autoComplete="off" checked={checked} onChange={onChange} />
      {label}
    </label>
  );
}

export function TermFields({ fields, onChoose }: { fields: Field[]; onChoose(terms: Terms): void }): VNode {
  return (
    <div key="terms" class="terms">
      {fields.map((field) => (
        <Select {...field} onChoose={(value) => onChoose(field.choose(value))} />
      ))}
    </div>
  );
}
