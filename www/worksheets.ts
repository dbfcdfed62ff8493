import { quote } from '../src/core/errors';
import { tidyWord } from '../src/core/typed-text';
import { readQuery } from '../src/embed/query';
import { en } from '../src/games/four-strength/texts';
import { SKILLS } from '../src/games/four-strength/model/skills';
import { byId, fillList, pageLink } from './shared/page';
import { languageOptions, textsIn } from './shared/texts';
import { boardSheets } from './worksheets/board';
import { certificates, letterHome } from './worksheets/for-home';
import { puzzleSheets } from './worksheets/puzzles';
import type { Choices, SheetMaker } from './worksheets/sheet';
import { figureOptions, tangramSheets } from './worksheets/tangrams';

/** Each sheet, and the fields that it asks for. */
const SHEETS: Record<string, { make: SheetMaker; fields: (choices: Choices) => string[] }> = {
  puzzles: {
    make: puzzleSheets,
    fields: ({ skill }) => ['skill', skill === 'own' ? 'puzzles' : 'level', 'rules', 'key'],
  },
  board: { make: boardSheets, fields: () => ['rules'] },
  tangrams: { make: tangramSheets, fields: ({ figure }) => ['figure', ...(figure ? [] : ['level']), 'key'] },
  certificate: { make: certificates, fields: () => ['names'] },
  letter: { make: letterHome, fields: () => ['link', 'rules'] },
};

const form = byId<HTMLFormElement>('choices');
const controls = [...form.querySelectorAll<HTMLInputElement>('[name]')];
const control = (name: string): HTMLInputElement => controls.find((each) => each.name === name)!;

function update(linkFaults: string[] = []): void {
  const choices: Choices = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
  const { make, fields } = SHEETS[choices.sheet];
  const asked = ['sheet', 'lang', ...fields(choices)];
  for (const each of controls) each.closest('label')!.hidden = !asked.includes(each.name);
  const { pages, warnings = [] } = make(choices, textsIn(choices.lang));
  byId('sheets').replaceChildren(...pages);
  fillList(byId('warnings'), [...linkFaults, ...warnings]);
  byId<HTMLButtonElement>('print').disabled = !pages.length;
  // Pupils' names stay out of the address. The history keeps them for a reload.
  const inAddress = asked.filter((name) => name !== 'names').map((name) => [name, choices[name]]);
  history.replaceState(choices, '', pageLink('worksheets', Object.fromEntries(inAddress)));
}

/** Fills the form from the address, and names each value that it does not offer. */
function readAddress(): string[] {
  const query = readQuery(
    location.search,
    controls.map(({ name }) => name),
  );
  if (query.has('puzzles') && !query.has('skill')) query.set('skill', 'own');
  return [...query].flatMap(([name, typed]) => {
    const field = control(name);
    if (field.localName !== 'select') return (Object.assign(field, { value: typed }), []);
    const value = name === 'lang' ? textsIn(typed).lang : tidyWord(typed);
    if (![...field.querySelectorAll('option')].some((option) => option.value === value))
      return `The link asks for ${name}=${quote(typed)}, which is not on offer.`;
    field.value = value;
    return [];
  });
}

control('skill').prepend(...SKILLS.map((skill, at) => new Option(en[skill], skill, !at, !at)));
control('figure').append(...figureOptions());
control('lang').append(...languageOptions());
form.addEventListener('input', () => update());
form.addEventListener('submit', (event) => event.preventDefault());
byId('print').onclick = (): void => print();
const faults = readAddress();
for (const [name, value] of Object.entries((history.state as Choices | null) ?? {})) control(name).value = value;
update(faults);
