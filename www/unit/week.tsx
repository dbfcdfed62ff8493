import { h, type VNode } from '@stencil/core';
import { BoardPicture } from '../../src/board/picture';
import type { Activity } from '../../src/embed/package/activity';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { MIXED_PUZZLES, NAMED_PUZZLES } from '../../src/games/four-strength/unit/plan';
import { Button, Section } from '../../src/ui/page-parts';
import { listItems, type Choices } from '../shared/controls';
import { pageLink, whiteboardLink } from '../shared/links';
import { solutionOf } from '../shared/solution';
import { textsIn } from '../shared/texts';
import { classOptions, openingDay } from './choices';
import { TURN_MINUTES, type UnitLesson } from './lessons';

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

/** A week outside the whole unit. All six share one save, so a pupil's stars add up. */
function activityFor({ lesson: { skill }, week, choices }: WeekProps, path: Path): Activity {
  const { first, count } = PATHS[path];
  const options = {
    activity: 'puzzles',
    lesson: skill,
    puzzles: skill,
    'first-puzzle': String(first),
    goal: 'puzzles',
    'goal-count': String(count),
    scoring: 'stars',
    'storage-key': 'unit',
    ...classOptions(choices),
  };
  const name = textsIn(choices.lang).t(skill);
  return {
    tag: 'four-strength',
    title: `${week}${path === 'harder' ? '+' : ''}. ${name}`,
    fileName: `week-${week}-${path}-${name}`,
    options,
  };
}

function Materials({ path, moves, ...props }: WeekProps & { path: Path; moves: string }): VNode {
  const { rules, lang, shared } = props.choices;
  const worksheet = pageLink('worksheets', { skill: props.lesson.skill, level: PATHS[path].level, rules, lang });
  return (
    <p class="row on-screen" role="group" aria-label={`Week ${props.week}, ${path} path`}>
      <a class="button" href={whiteboardLink(moves, rules as Rules, { lang, shared })}>
        Whiteboard
      </a>
      <a class="button" href={worksheet}>
        Worksheet
      </a>
      <Button label="This week alone" onClick={() => props.offer(activityFor(props, path))} />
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
  const onTablets = `Pupils tap their picture, and then week ${week} on the map: the coach’s lesson, ${NAMED_PUZZLES} puzzles, ${MIXED_PUZZLES} mixed ones, and a game against an animal.`;
  const turns = [
    `On a tablet: ${onTablets}`,
    'Worksheet: six puzzles alone, then compared with a neighbour.',
    `In pairs: ${pairs}`,
  ];
  const opens = openingDay(choices.starts, week);
  return (
    <Section name={`week-${week}`} id={`week-${week}`} class="week" title={`Week ${week}: ${textsIn('en').t(skill)}`}>
      <p>
        <b>Aim:</b> {aim} {opens && `It opens on ${opens}.`}
      </p>
      <Materials {...props} path="usual" moves={position} />
      <div class="with-board">
        <ol>
          {stage(6, 'At the whiteboard', <ul>{listItems(say)}</ul>)}
          {stage(turns.length * TURN_MINUTES, 'Three turns', <ul>{listItems(turns)}</ul>)}
          {stage(3, 'To close', closing)}
        </ol>
        <Solved moves={position} rules={choices.rules} />
      </div>
      <h3>For quick pupils, and ages 10 to 12</h3>
      <Materials {...props} path="harder" moves={harder.position} />
      <div class="with-board harder">
        <p>
          The map gives them harder puzzles by itself. Show them this position, and give them the harder worksheet.{' '}
          {harder.task}
        </p>
        <Solved moves={harder.position} rules={choices.rules} />
      </div>
    </Section>
  );
}
