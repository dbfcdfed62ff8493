// Skills as people type them: by id or by name, in any spelling.
import { tidyWord } from '../../../core/typed-text';
import { SKILLS, type Skill } from '../model/skills';

export interface SkillName {
  name: string;
  skill: Skill;
}

/** Words without their accents, hyphens and punctuation. */
function spelling(text: string): string {
  return tidyWord(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** The longest name first, or "win in three" would read as "win". */
export function spellingsOf(names: SkillName[]): SkillName[] {
  return [...SKILLS.map((skill) => ({ name: skill, skill })), ...names]
    .map(({ name, skill }) => ({ name: spelling(name), skill }))
    .filter(({ name }) => name)
    .sort((a, b) => b.name.length - a.name.length);
}

export function skillNamed(text: string, names: SkillName[]): Skill | undefined {
  return spellingsOf(names).find(({ name }) => name === spelling(text))?.skill;
}

export function skillsIn(entry: string, spellings: SkillName[]): { found: Skill[]; rest: string } {
  const found: Skill[] = [];
  let rest = spelling(entry);
  for (const { name, skill } of spellings) {
    if (rest.includes(name)) found.push(skill);
    rest = rest.replaceAll(name, ' ');
  }
  return { found, rest: rest.trim() };
}
