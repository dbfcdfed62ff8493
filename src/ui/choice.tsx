import { h, type VNode } from '@stencil/core';

interface ChoiceProps<Value extends string> {
  name: string;
  legend: string;
  values: readonly Value[];
  value: Value;
  label: (value: Value) => string | (string | VNode)[];
  onChoose: (value: Value) => void;
}

/** One setting, as a row of real radio buttons. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  return (
    <fieldset key={props.name}>
      <legend>{props.legend}</legend>
      {props.values.map((value) => (
        <label class={{ chosen: value === props.value }}>
          <input
            type="radio"
            name={props.name}
            value={value}
            checked={value === props.value}
            onChange={() => props.onChoose(value)}
          />
          {props.label(value)}
        </label>
      ))}
    </fieldset>
  );
}
