import { MAX_GOAL_COUNT } from '../../src/core/goal';
import { LANGUAGES } from '../../src/embed/languages';
import { MAX_NAME_LENGTH } from '../../src/platform/option-reader';
import type { Field, Options } from './fields';

export interface GameForm {
  title: string;
  about: string;
  fields: Field[];
  /** Sentences on options that the game would refuse. */
  faults?: (options: Options) => string[];
}

const COLOURS = 'Colours';
const MORE = 'More options';

function colour(name: string, label: string, initial: string): Field {
  return { name, label, initial, kind: 'color', group: COLOURS };
}

function commonFields(goals: Record<string, string>): Field[] {
  return [
    { name: 'lang', label: 'Language', kind: 'choice', choices: LANGUAGES },
    { name: 'goal', label: 'Pupils are done when they', kind: 'choice', choices: goals },
    { name: 'goal-count', label: 'How many', kind: 'number', initial: '1', max: MAX_GOAL_COUNT },
    { name: 'profiles', label: 'Shared device: ask "Who is playing?"', kind: 'flag' },
    { name: 'no-settings', label: 'Pupils cannot change the settings', kind: 'flag' },
    {
      name: 'theme',
      label: 'Theme',
      kind: 'choice',
      choices: { light: 'Light', dark: 'Dark', auto: 'As the device' },
      group: COLOURS,
    },
    colour('fs-accent', 'Buttons', '#1f45c4'),
  ];
}

const againstComputer = ({ opponent }: Options): boolean => opponent === 'computer';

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
      {
        name: 'rules',
        label: 'A line wins',
        kind: 'choice',
        choices: { straight: 'Across or up', classic: 'Diagonals too' },
      },
      {
        name: 'opponent',
        label: 'Pupils play with',
        kind: 'choice',
        choices: { human: 'A friend', computer: 'The computer' },
      },
      {
        name: 'level',
        label: 'Level',
        kind: 'choice',
        choices: { 1: '1: very easy', 2: '2: easy', 3: '3: steady', 4: '4: clever', 5: '5: hard', 6: '6: expert' },
        initial: '2',
        when: againstComputer,
      },
      {
        name: 'computer-plays',
        label: 'Who starts',
        kind: 'choice',
        choices: { 1: 'The computer', 2: 'The pupil' },
        initial: '2',
        when: againstComputer,
      },
      ...commonFields({ finish: 'Finish games', win: 'Win games' }),
      colour('fs-player-1', "Player 1's coins", '#fa4b42'),
      colour('fs-player-2', "Player 2's coins", '#86ec6a'),
      colour('fs-board', 'Board', '#16308c'),
      ...PLAYER_NAMES,
    ],
  },
};
