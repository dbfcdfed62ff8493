import { isObject, parseJson } from '../../../core/json';
import { tidy, tidyWord } from '../../../core/typed-text';
import { COLUMNS } from './grid';

export interface BossSkill {
  name: string;
  /** Five numbers from 0 to 20, one for each column from the left. */
  attack: number[];
  defence: number[];
  /** The moves before it strikes, from 3 to 6. */
  wait: number;
}

export interface Boss {
  name: string;
  /** 1 to 999. */
  health: number;
  /** 1 to 8. Each round he picks one at random. */
  skills: BossSkill[];
}

export const LIMITS = { bosses: 12, skills: 8, name: 30, health: 999, strength: 20, text: 20_000 };

function skill(name: string, wait: number, attack: string, defence: string): BossSkill {
  return { name, wait, attack: [...attack].map(Number), defence: [...defence].map(Number) };
}

/** Names are keys of the text table. */
export const LADDER: Boss[] = [
  {
    name: 'blob',
    health: 25,
    skills: [
      skill('poke', 5, '00900', '00000'),
      skill('splash', 6, '33333', '00000'),
      skill('pinch', 5, '60006', '00100'),
    ],
  },
  {
    name: 'toadstool',
    health: 35,
    skills: [
      skill('splash', 5, '44444', '00000'),
      skill('left-hook', 4, '88000', '00022'),
      skill('right-hook', 4, '00088', '22000'),
    ],
  },
  {
    name: 'crab',
    health: 30,
    skills: [
      skill('pinch', 5, '90009', '03330'),
      skill('sweep', 5, '55555', '00000'),
      skill('shell', 4, '03630', '33033'),
    ],
  },
  {
    name: 'robot',
    health: 35,
    skills: [
      skill('left-hook', 4, '99200', '00055'),
      skill('right-hook', 4, '00299', '55000'),
      skill('sweep', 5, '55555', '00000'),
      skill('shell', 4, '03730', '55055'),
    ],
  },
  {
    name: 'dragon',
    health: 50,
    skills: [
      skill('sweep', 5, '55555', '00000'),
      skill('fire', 5, '09990', '60006'),
      skill('left-hook', 5, '99600', '00666'),
      skill('right-hook', 5, '00699', '66600'),
    ],
  },
];

function fail(path: string, rule: string): never {
  throw new Error(`${path} must be ${rule}.`);
}

function whole(value: unknown, path: string, min: number, max: number): number {
  const number = typeof value === 'string' && value.trim() ? Number(tidyWord(value)) : (value as number);
  return Number.isInteger(number) && number >= min && number <= max
    ? number
    : fail(path, `a whole number from ${min} to ${max}`);
}

function list<Item>(
  value: unknown,
  path: string,
  min: number,
  max: number,
  read: (item: unknown, path: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length < min || value.length > max)
    fail(path, `a list of ${min < max ? `${min} to ` : ''}${max} items`);
  return Array.from(value, (item, index) => read(item, `${path}[${index}]`));
}

function named(value: unknown, path: string): Record<string, unknown> & { name: string } {
  if (!isObject(value)) fail(path, 'an object');
  const name = typeof value.name === 'string' ? tidy(value.name) : '';
  return name && name.length <= LIMITS.name
    ? { ...value, name }
    : fail(`${path}.name`, `text of 1 to ${LIMITS.name} characters`);
}

function readSkill(value: unknown, path: string): BossSkill {
  const raw = named(value, path);
  const row = (key: string, given: unknown): number[] =>
    list(given, `${path}.${key}`, COLUMNS, COLUMNS, (item, at) => whole(item, at, 0, LIMITS.strength));
  return {
    name: raw.name,
    wait: whole(raw.wait, `${path}.wait`, 3, 6),
    attack: row('attack', raw.attack),
    defence: row('defence', raw.defence ?? raw.defense),
  };
}

/** Throws an error that names the field at fault. */
export function readBoss(value: unknown, path: string): Boss {
  const raw = named(value, path);
  return {
    name: raw.name,
    health: whole(raw.health, `${path}.health`, 1, LIMITS.health),
    skills: list(raw.skills, `${path}.skills`, 1, LIMITS.skills, readSkill),
  };
}

/** A host's ladder, as a list or as its JSON. */
export function readBosses(value: unknown): Boss[] {
  if (typeof value === 'string' && value.length > LIMITS.text) fail('bosses', `at most ${LIMITS.text} characters`);
  const parsed =
    typeof value === 'string' ? (parseJson(value) ?? parseJson(tidy(value).replace(/[“”„]/g, '"'))) : value;
  if (parsed === undefined) fail('bosses', 'valid JSON, with no comments or trailing commas');
  const bosses = list(parsed, 'bosses', 1, LIMITS.bosses, readBoss);
  const twin = bosses.findIndex(({ name }, index) =>
    bosses.slice(0, index).some((other) => tidyWord(other.name) === tidyWord(name)),
  );
  return twin < 0 ? bosses : fail(`bosses[${twin}].name`, 'different from the others');
}
