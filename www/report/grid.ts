import { KEEPSAKES } from '../../src/art/keepsakes';
import { en } from '../../src/games/four-strength/texts';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { SKILLS, type Skill } from '../../src/games/four-strength/model/skills';
import { asPuzzle, boardPicture } from '../shared/board-picture';
import { button, create } from '../shared/page';
import { drawingPicture } from '../shared/svg';
import { whiteboardLink } from '../shared/whiteboard-link';
import { dateOf, findingFor, nameOf, pictureOf, sourceOf, STANDINGS, type MissedPuzzle } from './findings';
import { idOf, MAX_NAME_LENGTH, type Roster, type Row } from './roster';

export interface RowActions {
  rename(id: string, name: string): void;
  remove(id: string): void;
}

function skillCell(row: Row, skill: Skill): HTMLElement {
  const { standing, taken, seen, takenWithHelp, seenWithHelp, lessonFinished } = findingFor(row, skill);
  const notes = [
    seenWithHelp > 0 && `${takenWithHelp} of ${seenWithHelp} with help`,
    lessonFinished && 'lesson done',
  ].filter(Boolean);
  const share = seen ? ` ${taken} of ${seen}` : '';
  return create(
    'td',
    { className: standing },
    create('b', {}, STANDINGS[standing]),
    share,
    create('small', {}, notes.join(', ')),
  );
}

function nameCell(row: Row, { rename }: RowActions): HTMLElement {
  const picture = pictureOf(row);
  const field = create('input', {
    value: row.name,
    placeholder: 'Name',
    maxLength: MAX_NAME_LENGTH,
    dir: 'auto',
    autocomplete: 'off',
  });
  field.setAttribute('aria-label', `Name of ${sourceOf(row)}`);
  const onPaper = create('bdi', { className: 'on-paper' }, row.name);
  field.oninput = (): void => {
    onPaper.textContent = field.value;
    rename(idOf(row), field.value);
  };
  const date = dateOf(row).toLocaleDateString('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const source = create(
    'small',
    {},
    ...(picture ? [drawingPicture(KEEPSAKES[picture], 'keepsake')] : []),
    `${sourceOf(row)}, ${date}`,
  );
  return create('th', { scope: 'row' }, create('div', {}, field, onPaper, source));
}

function pupilRow(row: Row, actions: RowActions): HTMLElement {
  const remove = button('Remove', () => actions.remove(idOf(row)));
  remove.setAttribute('aria-label', `Remove ${sourceOf(row)}`);
  return create(
    'tr',
    {},
    nameCell(row, actions),
    ...SKILLS.map((skill) => skillCell(row, skill)),
    create('td', { className: 'on-screen' }, remove),
  );
}

export function gridParts(roster: Roster, actions: RowActions): HTMLElement[] {
  const skillHead = (skill: Skill): HTMLElement => {
    const stuck = roster.filter((row) => findingFor(row, skill).standing === 'stuck').length;
    return create('th', { scope: 'col' }, en[skill], create('small', {}, roster.length ? `${stuck} stuck` : ''));
  };
  const head = create(
    'tr',
    {},
    create('th', { scope: 'col' }, 'Pupil'),
    ...SKILLS.map(skillHead),
    create('td', { className: 'on-screen' }),
  );
  return [create('thead', {}, head), create('tbody', {}, ...roster.map((row) => pupilRow(row, actions)))];
}

export function byName(roster: Roster): Roster {
  return [...roster].sort((a, b) => Number(!!a.name) - Number(!!b.name) || nameOf(a).localeCompare(nameOf(b)));
}

export function missedCard({ title, rules, moves, tried, missedBy, unsolved }: MissedPuzzle): HTMLElement {
  const link = create(
    'a',
    { href: whiteboardLink(moves, rules), className: 'coloured' },
    boardPicture({ board: asPuzzle(parsePosition(moves, rules)) }),
    create('b', {}, rules === 'classic' ? `${title}, with diagonals` : title),
  );
  const count = `${missedBy.length} of ${tried} missed it${unsolved ? `, and it is still unsolved by ${unsolved}` : ''}.`;
  const names = missedBy.flatMap((name, at) => [at ? ', ' : '', create('bdi', {}, name)]);
  return create('li', {}, link, create('span', {}, count), create('small', {}, ...names));
}
