import { isRefused } from '../../src/core/errors';
import { MAX_GOAL_COUNT, type Scoring } from '../../src/core/goal';
import { LANGUAGES } from '../../src/core/languages';
import { en as tans } from '../../src/games/battle-tans/texts';
import { FIGURE_IDS, gradeOf, readPuzzle } from '../../src/games/battle-tans/model/figures';
import { QUESTIONS } from '../../src/games/four-strength/check/question';
import { PUZZLES_A_SKILL } from '../../src/games/four-strength/coach/ladder';
import { PUZZLES_A_DAY } from '../../src/games/four-strength/daily/day';
import { LESSON_IDS } from '../../src/games/four-strength/lessons/lesson';
import { en as four } from '../../src/games/four-strength/texts';
import { MAX_HALF_TURNS } from '../../src/games/kick-shot/model/state';
import { MAX_NAME_LENGTH } from '../../src/core/option-reader';
import { RULE_NAMES } from '../shared/controls';
import { LUCK_IN_WORDS } from '../shared/luck';
import { UNIT_IN_WORDS } from '../shared/unit-words';
import type { Field, Options } from './fields';
import { describeHomework, homeworkOptions, puzzleAdvice, puzzleFaults, USUAL_PUZZLES } from './puzzle-checks';

export interface GameForm {
  title: string;
  about: string;
  fields: Field[];
  /** Sentences on options that the game would refuse. */
  faults?: (options: Options) => string[];
  /** Sentences on options that work, but hardly as the teacher means. */
  advice?: (options: Options) => string[];
  /** A sentence on what the pupils will get. */
  summary?: (options: Options) => string;
  /** Options that follow from the chosen ones. */
  implied?: (options: Options) => Options;
}

const COLOURS = 'Colours';
const MORE = 'More options';

function choice(name: string, label: string, choices: Options, more?: Partial<Field>): Field {
  return { name, label, kind: 'choice', choices, ...more };
}

function count(name: string, label: string, max: number, more?: Partial<Field>): Field {
  return { name, label, kind: 'number', max, ...more };
}

function flag(name: string, label: string, more?: Partial<Field>): Field {
  return { name, label, kind: 'flag', ...more };
}

function colour(name: string, label: string, initial: string): Field {
  return { name, label, initial, kind: 'color', group: COLOURS };
}

function commonFields(goals: Record<string, string>, hasGoal?: Field['when']): Field[] {
  return [
    choice('lang', 'Language', LANGUAGES),
    choice('goal', 'Pupils are done when they', goals, { always: true, when: hasGoal }),
    count('goal-count', 'How many to be done', MAX_GOAL_COUNT, { initial: '1', when: hasGoal }),
    flag('read-aloud', 'Read aloud, on devices that have a voice'),
    flag('profiles', 'Shared device: ask "Who is playing?"'),
    flag('no-settings', 'Pupils cannot change the settings'),
    choice('theme', 'Theme', { light: 'Light', dark: 'Dark', auto: 'As the device' }, { group: COLOURS }),
    colour('fs-accent', 'Buttons', '#1f45c4'),
  ];
}

const playing = ({ activity }: Options): boolean => !activity;
const solving = ({ activity }: Options): boolean => activity === 'puzzles';
const againstComputer = ({ opponent }: Options): boolean => opponent === 'computer';

function scoringField(choices: Record<Scoring, string>, when: Field['when']): Field {
  return choice('scoring', 'Marks', choices, { initial: 'stars', when });
}

function describeOpponent(options: Options, opponent: string): string {
  return againstComputer(options) ? `Only games against ${opponent} count toward the goal.` : '';
}

const FOUR_ACTIVITIES: Record<string, Required<Pick<GameForm, 'summary' | 'implied'>>> = {
  play: {
    summary: (options) => describeOpponent(options, 'the computer at this level or above'),
    implied: () => ({}),
  },
  puzzles: { summary: describeHomework, implied: homeworkOptions },
  learn: {
    summary: () =>
      'A lesson takes a few minutes, and mistakes cost nothing. The grade is the share of lessons finished.',
    implied: ({ lesson }) => ({ goal: 'lessons', 'goal-count': String(lesson ? 1 : LESSON_IDS.length) }),
  },
  daily: {
    summary: () =>
      'The puzzles start easy, and find each pupil’s level over a few days of this one activity. The grade is the share solved, with or without help.',
    implied: (options) => ({ goal: 'puzzles', 'goal-count': options['goal-count'] ?? String(PUZZLES_A_DAY) }),
  },
  check: {
    summary: () =>
      `Each pupil gets ${QUESTIONS} questions of her own, with one try each and no hints. The grade is the share that she gets right. Set it before you teach, and again afterwards. ${LUCK_IN_WORDS}`,
    implied: () => ({ goal: 'puzzles', 'goal-count': String(QUESTIONS) }),
  },
  unit: {
    summary: ({ starts }) =>
      `One map that pupils come back to. ${UNIT_IN_WORDS} A week opens ${starts ? 'every seven days' : 'when the one before is done'}. The Unit page has the lesson plans.`,
    implied: () => ({}),
  },
};

const SEED: Field = {
  name: 'seed',
  label: 'A word that gives everyone the same luck',
  kind: 'text',
  max: 40,
  group: MORE,
};
const NO_HINTS = flag('no-hints', 'No hints', { group: MORE });
const OPPONENT = choice(
  'opponent',
  'Pupils play with',
  { human: 'A friend', computer: 'The computer' },
  { when: playing },
);
const ACTIVITIES = {
  play: 'Play games',
  learn: 'Take lessons',
  puzzles: 'Solve puzzles',
  daily: 'Solve Today’s five',
  check: 'Take the check',
  unit: 'Do the whole unit',
};
const LESSONS = { '': 'All seven, in order', ...Object.fromEntries(LESSON_IDS.map((id) => [id, four[id]])) };
const LEVELS = { 1: '1: very easy', 2: '2: easy', 3: '3: steady', 4: '4: clever', 5: '5: hard', 6: '6: expert' };
const FIGURES = FIGURE_IDS.map((id) => [id, `${tans[`figure-${id}`]} (${tans[`grade${gradeOf(id) as 1}`]})`] as const);

const PLAYER_NAMES: Field[] = [1, 2].map((player) => ({
  name: `player-${player}-name`,
  label: `Player ${player}'s name`,
  kind: 'text',
  max: MAX_NAME_LENGTH,
  group: MORE,
}));

export const GAME_FORMS: Record<string, GameForm> = {
  'four-strength': {
    title: 'Four Strength',
    about: 'four in a row',
    fields: [
      choice('rules', 'A line wins', RULE_NAMES),
      choice('activity', 'Pupils', ACTIVITIES),
      choice('lesson', 'Lesson', LESSONS, { when: ({ activity }) => activity === 'learn' }),
      {
        name: 'starts',
        label: 'Week 1 opens on (optional)',
        kind: 'date',
        when: ({ activity }) => activity === 'unit',
      },
      { name: 'puzzles', label: 'Puzzles', kind: 'puzzles', when: solving },
      count(
        'goal-count',
        `How many to solve (empty: all your own, and ${USUAL_PUZZLES} from the skills)`,
        MAX_GOAL_COUNT,
        { when: solving },
      ),
      count('goal-count', 'How many to solve in all (five come each day)', MAX_GOAL_COUNT, {
        initial: String(PUZZLES_A_DAY),
        when: ({ activity }) => activity === 'daily',
      }),
      count('first-puzzle', 'In each skill, start at puzzle', PUZZLES_A_SKILL, { initial: '1', when: solving }),
      scoringField(
        { stars: 'Half for a second try or a small hint', 'first-try': 'Only for a first try with no hint' },
        solving,
      ),
      OPPONENT,
      choice('level', 'Level', LEVELS, { initial: '2', when: againstComputer }),
      choice(
        'computer-plays',
        'Who starts',
        { 1: 'The computer', 2: 'The pupil' },
        { initial: '2', when: againstComputer },
      ),
      ...commonFields({ finish: 'Finish games', win: 'Win games' }, playing),
      colour('fs-player-1', "Player 1's coins", '#fa4b42'),
      colour('fs-player-2', "Player 2's coins", '#86ec6a'),
      colour('fs-board', 'Board', '#1d3db0'),
      ...PLAYER_NAMES,
      { name: 'position', label: 'Starting moves', kind: 'text', group: MORE, when: playing },
      flag('think-ahead', 'Ask before a move that loses at once', { group: MORE, when: playing }),
      { ...NO_HINTS, when: ({ activity }) => activity !== 'check' },
      flag('no-undo', 'No undo', { group: MORE, when: playing }),
    ],
    faults: puzzleFaults,
    advice: (options) => (solving(options) ? puzzleAdvice(options) : []),
    summary: (options) => FOUR_ACTIVITIES[options.activity ?? 'play'].summary(options),
    implied: (options) => FOUR_ACTIVITIES[options.activity ?? 'play'].implied(options),
  },
  'kick-shot': {
    title: 'Kick Shot',
    about: 'soccer with dice and cards',
    fields: [
      choice('mode', 'Version', { junior: 'Junior: dice', 'warm-up': 'Warm-Up: cards' }),
      OPPONENT,
      count('half-turns', 'Turns in a half', MAX_HALF_TURNS, { initial: '30' }),
      ...commonFields({ finish: 'Finish matches', win: 'Win matches' }),
      colour('fs-player-1', "Player 1's coin", '#fa4b42'),
      colour('fs-player-2', "Player 2's coin", '#86ec6a'),
      ...PLAYER_NAMES,
      SEED,
    ],
    summary: (options) => describeOpponent(options, 'the computer'),
  },
  'match-battle': {
    title: 'Match Battle',
    about: 'match three and plan a defence',
    fields: [
      choice('boss', 'Boss', {
        '': 'Climb the ladder',
        blob: '1: Blob',
        toadstool: '2: Toadstool',
        crab: '3: Crab',
        robot: '4: Robot',
        dragon: '5: Dragon',
      }),
      ...commonFields({ finish: 'Finish fights', win: 'Win fights' }),
      colour('fs-board', 'Board', '#16308c'),
      NO_HINTS,
      SEED,
    ],
  },
  'battle-tans': {
    title: 'Battle Tans',
    about: 'tangrams',
    fields: [
      choice('puzzle', 'Puzzle', { '': 'Pupils choose', ...Object.fromEntries(FIGURES) }),
      { name: 'puzzle', label: "Or a pupil's puzzle code", kind: 'text' },
      choice('guide', 'On the table', { none: 'Nothing', outline: 'The outline', lines: 'Outline and inner lines' }),
      flag('no-timer', 'No clock'),
      flag('collision', 'Pieces push each other', { group: MORE }),
      ...commonFields({ finish: 'Finish games', puzzles: 'Solve figures' }),
      scoringField({ stars: 'Half after a hint', 'first-try': 'Hints are free' }, ({ goal }) => goal === 'puzzles'),
      NO_HINTS,
    ],
    implied: ({ goal, scoring = 'stars' }): Options => (goal === 'puzzles' ? { scoring } : {}),
    advice: ({ puzzle, 'goal-count': times }) =>
      puzzle && times
        ? [
            `With one fixed puzzle, pupils make the same figure ${times} times. For different figures, set Puzzle to “Pupils choose”.`,
          ]
        : [],
    faults({ puzzle = FIGURE_IDS[0] }) {
      const read = readPuzzle(puzzle);
      return isRefused(read) ? [`Puzzle code: ${read.message}`] : [];
    },
  },
};
