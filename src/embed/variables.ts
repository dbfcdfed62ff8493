import { tidy } from '../core/typed-text';
import type { OptionReader } from '../core/option-reader';

/** Each CSS variable that a link may set, with a property whose values it takes. */
export const VARIABLES: Record<string, string> = {
  'fs-text': 'color',
  'fs-surface': 'color',
  'fs-accent': 'color',
  'fs-focus': 'color',
  'fs-board': 'color',
  'fs-player-1': 'color',
  'fs-player-2': 'color',
  'fs-font': 'font-family',
  'fs-radius': 'border-radius',
  'fs-motion': 'transition-duration',
};

/** Only a value of the right type gets through, so a link cannot make the page fetch a `url()`. */
export function setVariable(read: OptionReader, name: string, typed: string): void {
  const property = VARIABLES[name];
  const value = property === 'font-family' ? typed : tidy(typed).replace(/^([\da-f]{3}){1,2}$/i, '#$&');
  const plain = !/[\\(]/.test(value.replace(/^(rgba?|hsla?|oklch)\(/i, ''));
  if (plain && CSS.supports(property, value)) document.documentElement.style.setProperty(`--${name}`, value);
  else read.warn(name, typed, `Use a CSS ${property}. Using the default.`);
}
