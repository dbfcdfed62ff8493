import { quote } from './errors';
import { tidy, tidyWord } from './typed-text';

/** An on/off option. As an attribute it may be bare, or spelled out as in `no-storage="false"`. */
export type Flag = boolean | string;

export const MAX_NAME_LENGTH = 30;

/** Reads one element's options as people type them, and warns once about each value it cannot use. */
export class OptionReader {
  private readonly warned = new Set<string>();

  constructor(
    private readonly tag: string,
    private readonly report: (warning: string) => void,
  ) {}

  /** The first allowed value is the default. */
  choice<Value extends string>(name: string, value: unknown, allowed: readonly Value[]): Value {
    const word = tidyWord(value);
    const match = allowed.find((candidate) =>
      [' ', '_', '-', ''].some((joint) => candidate.replace('-', joint) === word),
    );
    if (word && !match) this.warn(name, value, `Use ${allowed.join(', ')}. Using ${allowed[0]}.`);
    return match ?? allowed[0];
  }

  flag(name: string, value: unknown): boolean {
    const word = tidyWord(value ?? false);
    if (['', 'true', 'yes', 'on', '1', name].includes(word)) return true;
    if (!['false', 'no', 'off', '0'].includes(word)) this.warn(name, value, 'Use true, false. Using false.');
    return false;
  }

  wholeNumber<Fallback>(name: string, value: unknown, min: number, max: number, fallback: Fallback): number | Fallback {
    const word = tidyWord(value);
    const number = Number(word);
    if (word && Number.isInteger(number) && number >= min && number <= max) return number;
    if (word) this.warn(name, value, `Use a whole number from ${min} to ${max}. Using the default.`);
    return fallback;
  }

  /** A person's name, cut to what the screens have room for. */
  name(name: string, value: unknown): string {
    const letters = [...tidy(value)];
    if (letters.length > MAX_NAME_LENGTH) this.warn(name, value, `Using the first ${MAX_NAME_LENGTH} characters.`);
    return letters.slice(0, MAX_NAME_LENGTH).join('');
  }

  warn(name: string, value: unknown, advice: string): void {
    this.warnOnce(`${name}=${quote(value)} is not valid. ${advice}`);
  }

  warnOnce(message: string): void {
    if (!this.warned.has(message)) this.report(`<${this.tag}>: ${message}`);
    this.warned.add(message);
  }
}
