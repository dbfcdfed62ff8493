import { h, type VNode } from '@stencil/core';
import { Icon } from './icons';

export interface ButtonProps {
  /** Gives the part `<name>-button`. */
  name: string;
  icon: string;
  label: string;
  primary?: boolean;
  onPress: () => void;
}

export function Button({ name, icon, label, primary, onPress }: ButtonProps): VNode {
  return (
    <button key={name} type="button" part={`button ${name}-button`} class={{ primary: !!primary }} onClick={onPress}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}
