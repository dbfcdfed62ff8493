import { h, type VNode } from '@stencil/core';
import { Icon } from './icons';

export interface ButtonProps {
  /** Gives the part `<name>-button`. */
  name: string;
  icon: string;
  label: string;
  /** What pressing it costs, in a few words under the label. */
  cost?: string;
  primary?: boolean;
  title?: string;
  /** Tells apart buttons of one name. */
  key?: string;
  onPress: () => void;
}

export function Button({ name, icon, label, cost, primary, title, key, onPress }: ButtonProps): VNode {
  return (
    <button
      key={key ?? name}
      title={title}
      type="button"
      part={`button ${name}-button`}
      data-once={name === 'undo' || name === 'hint'}
      class={{ primary: !!primary }}
      onClick={onPress}
    >
      <Icon path={icon} />
      <span>{label}</span>
      {cost && <small>{cost}</small>}
    </button>
  );
}
