import type { Activity } from '../src/embed/package/activity';
import { readQuery } from '../src/embed/query';
import { en } from '../src/games/four-strength/texts';
import { ALL_COLUMNS, type Rules } from '../src/games/four-strength/model/board';
import { parsePosition } from '../src/games/four-strength/model/notation';
import { showActivity } from './shared/activity-dialog';
import { boardPicture } from './shared/board-picture';
import { button, byId, create, pageLink } from './shared/page';
import { solutionOf } from './shared/solution';
import { languageOptions, textsIn } from './shared/texts';
import { whiteboardLink } from './shared/whiteboard-link';
import { UNIT, type UnitLesson } from './unit/lessons';

/** The two paths through a week: which of the skill's puzzles, and which worksheet. */
const PATHS = {
  usual: { first: 1, count: 5, level: 'easy' },
  harder: { first: 11, count: 8, level: 'hard' },
};
type Path = keyof typeof PATHS;

const [lang, rules, shared] = ['lang', 'rules', 'shared'].map(byId<HTMLSelectElement>);

/** All six weeks share one save, so a pupil's stars add up. */
function activityFor({ skill }: UnitLesson, week: number, path: Path): Activity {
  const { first, count } = PATHS[path];
  const options = {
    activity: 'puzzles',
    lesson: skill,
    puzzles: skill,
    'first-puzzle': String(first),
    goal: 'puzzles',
    'goal-count': String(count),
    scoring: 'stars',
    rules: rules.value,
    lang: lang.value,
    'storage-key': 'unit',
    ...(shared.value === 'yes' && { profiles: 'true' }),
  };
  return {
    tag: 'four-strength',
    title: `${week}${path === 'harder' ? '+' : ''}. ${textsIn(lang.value).t(skill)}`,
    options,
  };
}

function link(label: string, href: string): HTMLElement {
  return create('a', { className: 'button', href }, label);
}

function materials(lesson: UnitLesson, week: number, path: Path, moves: string): HTMLElement {
  const sheet = { skill: lesson.skill, level: PATHS[path].level, rules: rules.value, lang: lang.value };
  const row = create(
    'p',
    { className: 'row on-screen' },
    link('Whiteboard', whiteboardLink(moves, rules.value as Rules, { lang: lang.value, shared: shared.value })),
    button('Pupils’ activity', () => showActivity(activityFor(lesson, week, path), textsIn('en'))),
    link('Worksheet', pageLink('worksheets', sheet)),
  );
  row.setAttribute('role', 'group');
  row.setAttribute('aria-label', `Week ${week}, ${path} path`);
  return row;
}

function diagram(moves: string): HTMLElement {
  const position = parsePosition(moves, rules.value as Rules);
  const { columns, answers, threats } = solutionOf(position);
  const { either } = textsIn('en');
  const wrong = ALL_COLUMNS.filter((column) => !columns.includes(column));
  const answer = `The stars play ${wrong.length === 1 ? `any column but ${wrong[0]}` : `column ${either(columns)}`}.`;
  return create(
    'figure',
    { className: 'coloured' },
    boardPicture({ board: position.board, answers, threats }),
    create('figcaption', {}, answer),
  );
}

function stage(minutes: number, title: string, ...content: (Node | string)[]): HTMLElement {
  return create('li', {}, create('b', {}, `${title}, ${minutes} minutes. `), ...content);
}

function weekSection(lesson: UnitLesson, at: number): HTMLElement {
  const { skill, aim, position, say, pairs, closing, harder } = lesson;
  const week = at + 1;
  const plan = create(
    'ol',
    {},
    stage(10, 'At the whiteboard', create('ul', {}, ...say.map((line) => create('li', {}, line)))),
    stage(
      15,
      'On the tablets',
      `The coach gives a short lesson, and then ${PATHS.usual.count} puzzles. Pupils who wait for a tablet do the worksheet.`,
    ),
    stage(10, 'In pairs', pairs),
    stage(5, 'To close', `${closing} Pupils press Hand in, and you scan each tablet.`),
  );
  const harderPlan = `Show this position too. Their activity has ${PATHS.harder.count} puzzles on fuller boards. ${harder.task}`;
  const section = create(
    'section',
    { className: 'week', id: `week-${week}` },
    create('h2', { id: `week-${week}-title` }, `Week ${week}: ${en[skill]}`),
    create('p', {}, create('b', {}, 'Aim: '), aim),
    materials(lesson, week, 'usual', position),
    create('div', { className: 'with-board' }, plan, diagram(position)),
    create('h3', {}, 'The harder path, for ages 10 to 12'),
    materials(lesson, week, 'harder', harder.position),
    create('div', { className: 'with-board harder' }, create('p', {}, harderPlan), diagram(harder.position)),
  );
  section.setAttribute('aria-labelledby', `week-${week}-title`);
  return section;
}

function draw(): void {
  byId('weeks').replaceChildren(...UNIT.map(weekSection));
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('[data-sheet]'))
    anchor.href = pageLink('worksheets', { sheet: anchor.dataset.sheet, rules: rules.value, lang: lang.value });
  history.replaceState(
    null,
    '',
    pageLink('unit', { lang: lang.value, rules: rules.value, shared: shared.value }) + location.hash,
  );
}

lang.append(...languageOptions());
for (const [name, value] of readQuery(location.search, ['lang', 'rules', 'shared'])) {
  const choice = byId<HTMLSelectElement>(name);
  choice.selectedIndex = Math.max(
    0,
    [...choice.options].findIndex((option) => option.value === value),
  );
}
byId('contents').append(...UNIT.map(({ skill }, at) => link(`${at + 1}. ${en[skill]}`, `#week-${at + 1}`)));
byId('class').addEventListener('change', draw);
byId('print').onclick = (): void => print();
draw();
