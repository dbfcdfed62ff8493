// Reads a host's bosses. A refusal names the field at fault.
import { isRefused, refuse, type Refused, type Result } from '../../../core/errors';
import { isObject } from '../../../core/json';
import { tidy, tidyWord } from '../../../core/typed-text';
import { LIMITS, type Boss, type BossSkill } from './bosses';
import { COLUMNS } from './grid';

type Reader<Value> = (value: unknown, path: string) => Result<Value>;

function mustBe(path: string, rule: string): Refused {
  return refuse('invalid-bosses', `${path} must be ${rule}.`);
}

function whole(min: number, max: number): Reader<number> {
  return (value, path) => {
    const number = typeof value === 'string' && value.trim() ? Number(tidyWord(value)) : (value as number);
    const fits = Number.isInteger(number) && number >= min && number <= max;
    return fits ? number : mustBe(path, `a whole number from ${min} to ${max}`);
  };
}

function list<Item>(min: number, max: number, read: Reader<Item>): Reader<Item[]> {
  return (value, path) => {
    if (!Array.isArray(value) || value.length < min || value.length > max)
      return mustBe(path, `a list of ${min < max ? `${min} to ` : ''}${max} items`);
    const items = [...value].map((item, index) => read(item, `${path}[${index}]`));
    return items.find(isRefused) ?? (items as Item[]);
  };
}

function record<Shape>(readers: { [Key in keyof Shape]: Reader<Shape[Key]> }): Reader<Shape> {
  return (value, path) => {
    if (!isObject(value)) return mustBe(path, 'an object');
    const given: Record<string, unknown> = { ...value, defence: value.defence ?? value.defense };
    const fields = Object.entries<Reader<unknown>>(readers).map(([key, read]) => [
      key,
      read(given[key], `${path}.${key}`),
    ]);
    return fields.map(([, field]) => field).find(isRefused) ?? (Object.fromEntries(fields) as Shape);
  };
}

const name: Reader<string> = (value, path) => {
  const text = typeof value === 'string' ? tidy(value) : '';
  return text && text.length <= LIMITS.name ? text : mustBe(path, `text of 1 to ${LIMITS.name} characters`);
};

const row = list(COLUMNS, COLUMNS, whole(0, LIMITS.strength));
const skill = record<BossSkill>({ name, wait: whole(3, 6), attack: row, defence: row });

export const readBoss = record<Boss>({ name, health: whole(1, LIMITS.health), skills: list(1, LIMITS.skills, skill) });

export function readBosses(value: unknown): Result<Boss[]> {
  const bosses = list(1, LIMITS.bosses, readBoss)(value, 'bosses');
  if (isRefused(bosses)) return bosses;
  const names = bosses.map((boss) => tidyWord(boss.name));
  const twin = names.findIndex((other, index) => names.indexOf(other) < index);
  return twin < 0 ? bosses : mustBe(`bosses[${twin}].name`, 'different from the others');
}
