// What the teacher chose for her class. The page’s address holds it.
import { LANGUAGES } from '../../src/core/languages';
import { readQuery } from '../../src/embed/query';
import { RULE_NAMES, type Choices } from '../shared/controls';
import { PLATFORMS } from '../teacher/platforms';

const COURSES = Object.entries(PLATFORMS).filter(([, { route }]) => route === '1.2' || route === '2004');

/** The first choice of each is its default. */
export const MENUS: Record<string, { label: string; choices: Choices }> = {
  shared: { label: 'Devices', choices: { yes: 'Pupils share them', no: 'One for each pupil' } },
  lang: { label: 'Pupils’ language', choices: LANGUAGES },
  rules: { label: 'A line wins', choices: RULE_NAMES },
  aloud: { label: 'Read aloud', choices: { no: 'When a pupil asks', yes: 'Always' } },
  platform: { label: 'Platform', choices: Object.fromEntries(COURSES.map(([key, { label }]) => [key, label])) },
};

const TYPED = { starts: '', pupils: '28', tablets: '10', site: '' };

export function readChoices(search: string): Choices {
  const query = readQuery(search, Object.keys({ ...MENUS, ...TYPED }));
  const chosen = Object.entries(MENUS).map(([name, { choices }]) => {
    const offered = Object.keys(choices);
    return [name, offered.find((value) => value === query.get(name)) ?? offered[0]];
  });
  const typed = Object.entries(TYPED).map(([name, usual]) => [name, query.get(name) ?? usual]);
  return Object.fromEntries([...chosen, ...typed]);
}

/** The options that the whole unit and the single weeks have in common. */
export function classOptions({ shared, rules, lang, aloud }: Choices): Choices {
  return {
    ...(shared === 'yes' && { profiles: 'true' }),
    rules,
    lang,
    ...(aloud === 'yes' && { 'read-aloud': 'true' }),
  };
}

/** The day on which a week opens, in words. Weeks count from 1. Undefined unless `starts` is a date. */
export function openingDay(starts: string, week: number): string | undefined {
  const day = new Date(starts);
  if (!/^2\d{3}-\d\d-\d\d$/.test(starts) || !day.toJSON()?.startsWith(starts)) return undefined;
  day.setUTCDate(day.getUTCDate() + 7 * (week - 1));
  return day.toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
}
