import { isObject } from './json';
import type { Codec } from './saved-record';

/**
 * What the player chose in Settings, by attribute name. Each choice is kept with the host's value
 * that it replaced and holds only against that one, so a teacher's later change reaches every pupil.
 */
export type Preferences = Record<string, [chosen: string, replaced: string] | undefined>;

/** An option that a player may change. */
export interface Setting<Value extends string = string> {
  name: string;
  /** The host's value. */
  given: Value;
  values: readonly Value[];
  /** The host's value holds, whatever the player chose. */
  locked?: boolean;
}

export function preferred<Value extends string>(
  preferences: Preferences,
  { name, given, values, locked }: Setting<Value>,
): Value {
  const [chosen, replaced] = preferences[name] ?? [];
  return values.find((value) => value === chosen && replaced === given && !locked) ?? given;
}

function isChoice(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every((item) => typeof item === 'string');
}

export const preferencesCodec: Codec<Preferences> = {
  print: (choices) => ({ choices }),
  parse: ({ choices }) =>
    isObject(choices) && Object.values(choices).every(isChoice) ? (choices as Preferences) : undefined,
};
