import { h, type VNode } from '@stencil/core';
import type { Field } from '../games/client-game';

export function Select<Chosen>({
  field,
  onChoose,
}: {
  field: Field<Chosen>;
  onChoose: (chosen: Chosen) => void;
}): VNode {
  const { name, label, choices, value, choose } = field;
  return (
    <label key={name} class="field">
      {label}
      <select
        name={name}
        // Or a browser would restore another choice after Back.
        autoComplete="off"
        onChange={({ target }) => onChoose(choose((target as HTMLSelectElement).value))}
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
