import { h, type VNode } from '@stencil/core';
import { KEEPSAKES } from '../../src/art/keepsakes';
import { QUESTIONS } from '../../src/games/four-strength/check/question';
import { totalOf } from '../../src/games/four-strength/check/record';
import { dateOf } from '../../src/games/four-strength/daily/day';
import { SKILLS, type Skill } from '../../src/games/four-strength/model/skills';
import { Art } from '../../src/ui/art';
import { valueOf } from '../shared/controls';
import { en } from '../../src/games/four-strength/texts';
import { Button } from '../../src/ui/page-parts';
import { changeOf, CHECK_TITLES, findingFor, pictureOf, sourceOf, STANDINGS } from './findings';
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

function shortDate(day: number): string {
  return dateOf(day).toLocaleDateString('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

function CheckCell({ row, at }: { row: Row; at: number }): VNode {
  const check = row.handIn.pupils[0].checks[at];
  if (!check)
    return (
      <td class="unmet">
        <b>{STANDINGS.unmet}</b>
      </td>
    );
  return (
    <td>
      <b>{`${totalOf(check)} of ${QUESTIONS}`}</b>
      <small>{at ? `${shortDate(check.day)}, ${changeOf(row)}` : shortDate(check.day)}</small>
    </td>
  );
}

function PupilRow({ row, rename, remove }: RowActions & { row: Row }): VNode {
  const [id, picture, source] = [idOf(row), pictureOf(row), sourceOf(row)];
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
            {source}, {shortDate(row.handIn.day)}
          </small>
        </div>
      </th>
      {SKILLS.map((skill) => (
        <SkillCell row={row} skill={skill} />
      ))}
      {CHECK_TITLES.map((_, at) => (
        <CheckCell row={row} at={at} />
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
          {CHECK_TITLES.map((title) => (
            <th scope="col">{title}</th>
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
