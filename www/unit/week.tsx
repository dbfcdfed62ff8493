import { h, type VNode } from '@stencil/core';
import { BoardPicture } from '../../src/board/picture';
import type { Activity } from '../../src/embed/package/activity';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { Button, Section } from '../../src/ui/page-parts';
import { listItems, type Choices } from '../shared/controls';
import { pageLink, whiteboardLink } from '../shared/links';
import { solutionOf } from '../shared/solution';
import { textsIn } from '../shared/texts';
import type { UnitLesson } from './lessons';

/** The two paths through a week: which of the skill's puzzles, and which worksheet. */
const PATHS = {
  usual: { first: 1, count: 5, level: 'easy' },
  harder: { first: 11, count: 8, level: 'hard' },
};
type Path = keyof typeof PATHS;

interface WeekProps {
  lesson: UnitLesson;
  week: number;
  choices: Choices;
  offer: (activity: Activity) => void;
}

/** All six weeks share one save, so a pupil's stars add up. */
function activityFor({ lesson: { skill }, week, choices: { rules, lang, shared } }: WeekProps, path: Path): Activity {
  const { first, count } = PATHS[path];
  const options = {
    activity: 'puzzles',
    lesson: skill,
    puzzles: skill,
    'first-puzzle': String(first),
    goal: 'puzzles',
    'goal-count': String(count),
    scoring: 'stars',
    rules,
    lang,
    'storage-key': 'unit',
    ...(shared === 'yes' && { profiles: 'true' }),
  };
  return { tag: 'four-strength', title: `${week}${path === 'harder' ? '+' : ''}. ${textsIn(lang).t(skill)}`, options };
}

function Materials({ path, moves, ...props }: WeekProps & { path: Path; moves: string }): VNode {
  const { rules, lang, shared } = props.choices;
  const worksheet = pageLink('worksheets', { skill: props.lesson.skill, level: PATHS[path].level, rules, lang });
  return (
    <p class="row on-screen" role="group" aria-label={`Week ${props.week}, ${path} path`}>
      <a class="button" href={whiteboardLink(moves, rules as Rules, { lang, shared })}>
        Whiteboard
      </a>
      <Button label="Pupils’ activity" onClick={() => props.offer(activityFor(props, path))} />
      <a class="button" href={worksheet}>
        Worksheet
      </a>
    </p>
  );
}

function Solved({ moves, rules }: { moves: string; rules: string }): VNode {
  const position = parsePosition(moves, rules as Rules);
  const { columns, gifts, drawn } = solutionOf(position);
  const { either } = textsIn('en');
  const answer = gifts
    ? `The gift is column ${either(gifts)}. The stars play any other column.`
    : `The stars play column ${either(columns)}.`;
  return (
    <figure class="coloured">
      <BoardPicture coins={position.board} {...drawn} />
      <figcaption>{answer}</figcaption>
    </figure>
  );
}

function stage(minutes: number, title: string, content: VNode | string): VNode {
  return (
    <li>
      <b>{`${title}, ${minutes} minutes.`}</b> {content}
    </li>
  );
}

export function Week(props: WeekProps): VNode {
  const { lesson, week, choices } = props;
  const { skill, aim, position, say, pairs, closing, harder } = lesson;
  const onTablets = `The coach gives a short lesson, and then ${PATHS.usual.count} puzzles. Pupils who wait for a tablet do the worksheet.`;
  return (
    <Section name={`week-${week}`} id={`week-${week}`} class="week" title={`Week ${week}: ${textsIn('en').t(skill)}`}>
      <p>
        <b>Aim:</b> {aim}
      </p>
      <Materials {...props} path="usual" moves={position} />
      <div class="with-board">
        <ol>
          {stage(10, 'At the whiteboard', <ul>{listItems(say)}</ul>)}
          {stage(15, 'On the tablets', onTablets)}
          {stage(10, 'In pairs', pairs)}
          {stage(5, 'To close', `${closing} Pupils press Hand in, and you scan each tablet.`)}
        </ol>
        <Solved moves={position} rules={choices.rules} />
      </div>
      <h3>The harder path, for ages 10 to 12</h3>
      <Materials {...props} path="harder" moves={harder.position} />
      <div class="with-board harder">
        <p>
          Show this position too. Their activity has {PATHS.harder.count} puzzles on fuller boards. {harder.task}
        </p>
        <Solved moves={harder.position} rules={choices.rules} />
      </div>
    </Section>
  );
}
