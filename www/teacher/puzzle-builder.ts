import { en } from '../../src/games/four-strength/texts';
import type { GameState } from '../../src/games/four-strength/model/public-state';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import { create, fillList } from '../shared/page';
import type { Control } from './fields';
import { describeAnswer, ownPositions, rulesOf } from './puzzle-checks';

type Board = HTMLElement & { getState(): Promise<GameState>; newGame(): Promise<void> };

/** Ticks for the skills, and a board on which to play out one's own positions. */
export function puzzleBuilder(): Control {
  const ticks = SKILLS.map((value) => create('input', { type: 'checkbox', value }));
  const typed = create('textarea', { id: 'positions', rows: 3, placeholder: '4 4 5 5' });
  const list = create('ul', { id: 'answers' });
  list.setAttribute('aria-live', 'polite');
  const board = document.createElement('four-strength') as Board;
  for (const name of ['no-storage', 'no-settings', 'no-hints']) board.setAttribute(name, '');

  const add = create('button', { id: 'add-position', type: 'button' }, 'Add this position');
  add.onclick = async (): Promise<void> => {
    typed.value = `${typed.value.trim()}\n${(await board.getState()).moves}`.trim();
    typed.dispatchEvent(new Event('input', { bubbles: true }));
    await board.newGame();
  };

  return {
    row: create(
      'div',
      { className: 'fields' },
      create(
        'fieldset',
        {},
        create('legend', {}, 'Skills (none ticked means all)'),
        ...ticks.map((tick) => create('label', {}, en[tick.value as 'win'], tick)),
      ),
      create(
        'details',
        {},
        create('summary', {}, 'My own positions'),
        create(
          'div',
          { className: 'fields' },
          'Play the moves, then add the position.',
          board,
          add,
          create('label', { htmlFor: 'positions' }, 'Or type the columns, one position a line'),
          typed,
          list,
        ),
      ),
    ),
    read(options) {
      const rules = rulesOf(options);
      const entries = [...ticks.filter(({ checked }) => checked).map(({ value }) => value), ...typed.value.split('\n')];
      const value = entries
        .map((entry) => entry.trim())
        .filter(Boolean)
        .join(';');
      board.setAttribute('rules', rules);
      fillList(
        list,
        ownPositions({ rules, puzzles: value }).map((moves) => describeAnswer(moves, rules)),
      );
      return value;
    },
  };
}
