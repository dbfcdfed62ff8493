import type { Translate } from '../../core/translate';
import type { SkillName } from './coach/typed-skills';
import { en } from './texts';
import { SKILLS, type Skill } from './model/skills';

/** What the screen calls each skill, in English and in the language of `t`. */
export function skillNames(t?: Translate<Skill>): SkillName[] {
  return SKILLS.flatMap((skill) => [en[skill], t?.(skill) ?? ''].map((name) => ({ name, skill })));
}
