import { h, type VNode } from '@stencil/core';
import { KEEPSAKES } from '../../src/art/keepsakes';
import { SKILLS, type Skill } from '../../src/games/four-strength/model/skills';
import { Art } from '../../src/ui/art';
import { valueOf } from '../shared/controls';
import { en } from '../../src/games/four-strength/texts';
import { Button } from '../../src/ui/page-parts';
import { dateOf, findingFor, pictureOf, sourceOf, STANDINGS } from './findings';
import { idOf, MAX_NAME_LENGTH, type Roster, type Row } from './roster';

interface RowActions {
  rename: (id: string, name: string) => void;
  remove: (id: string) => void;
}

function SkillCell({ row, skill }: { row: Row; skill: Skill }): VNode {
  const { standing, taken, seen, takenWithHelp, seenWithHelp, lessonFinished } = findingFor(row, skill);
  const notes = [seenWithHelp > 0 && `${takenWithHelp} of ${seenWithHelp} with help`, lessonFinished && 'lesson done'];
  return (
    <td class={standing}>
      <b>{STANDINGS[standing]}</b>
      {seen ? ` ${taken} of ${seen}` : ''}
      <small>{notes.filter(Boolean).join(', ')}</small>
    </td>
  );
}

function PupilRow({ row, rename, remove }: RowActions & { row: Row }): VNode {
  const [id, picture, source] = [idOf(row), pictureOf(row), sourceOf(row)];
  const date = dateOf(row).toLocaleDateString('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return (
    <tr key={id}>
      <th scope="row">
        <div>
          <input
            value={row.name}
            placeholder="Name"
            maxLength={MAX_NAME_LENGTH}
            dir="auto"
            autocomplete="off"
            aria-label={`Name of ${source}`}
            onInput={(event) => rename(id, valueOf(event))}
          />
          <bdi class="on-paper">{row.name}</bdi>
          <small>
            {picture && <Art of={KEEPSAKES[picture]} class="keepsake" />}
            {source}, {date}
          </small>
        </div>
      </th>
      {SKILLS.map((skill) => (
        <SkillCell row={row} skill={skill} />
      ))}
      <td class="on-screen">
        <Button label="Remove" aria-label={`Remove ${source}`} onClick={() => remove(id)} />
      </td>
    </tr>
  );
}

export function Grid({ roster, ...actions }: RowActions & { roster: Roster }): VNode {
  const stuckOn = (skill: Skill): number => roster.filter((row) => findingFor(row, skill).standing === 'stuck').length;
  return (
    <table id="grid">
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          {SKILLS.map((skill) => (
            <th scope="col">
              {en[skill]}
              <small>{roster.length > 0 && `${stuckOn(skill)} stuck`}</small>
            </th>
          ))}
          <td class="on-screen" />
        </tr>
      </thead>
      <tbody>
        {roster.map((row) => (
          <PupilRow row={row} {...actions} />
        ))}
      </tbody>
    </table>
  );
}
