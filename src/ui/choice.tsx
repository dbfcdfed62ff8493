import { h, type VNode } from '@stencil/core';
import type { Choice } from '../runtime/snapshot';
import type { Content, Send } from './view';

interface RadiosProps<Value extends string> {
  name: string;
  legend: string;
  values: readonly Value[];
  value: Value;
  label: (value: Value) => Content;
  onChoose: (value: Value) => void;
}

/** A row of real radio buttons. */
export function Radios<Value extends string>(props: RadiosProps<Value>): VNode {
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

type SettingProps<Value extends string> = Pick<RadiosProps<Value>, 'legend' | 'label'> & {
  choice: Choice<Value>;
  send: Send;
};

/** One of the player's settings. */
export function SettingRow<Value extends string>({
  choice: { setting, value },
  send,
  ...words
}: SettingProps<Value>): VNode {
  const choose = (chosen: Value): void => send({ type: 'choose', setting, value: chosen });
  return <Radios {...words} name={setting.name} values={setting.values} value={value} onChoose={choose} />;
}
