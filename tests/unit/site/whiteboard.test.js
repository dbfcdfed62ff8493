import fc from 'fast-check';
import { parsePosition } from '../../../src/games/four-strength/model/notation';
import { solutionOf } from '../../../www/shared/solution';
import { UNIT } from '../../../www/unit/lessons';
import { gameBehind } from '../../../www/whiteboard/game-behind';
import { parametersOf, readSteps } from '../../../www/whiteboard/link';
import { emptyPicture, TOOLS, withOtherTurn, withTool } from '../../../www/whiteboard/picture';
import { naiveColumns, quietGame } from '../../support/naive';
import { anyRules, forAll, picks } from '../../support/property';

const open = (parameters, rules = 'straight') => readSteps(new Map(Object.entries(parameters)), rules);
const boardOf = (moves) =>
  naiveColumns(moves)
    .map((column) => column.join(''))
    .join('-');
const swapped = (board) => board.replace(/[12]/g, (coin) => 3 - coin);

test('any board from a real game becomes a puzzle, whichever colour began', () => {
  forAll(200, picks(1, 36), anyRules, fc.boolean(), (picked, rules, swaps) => {
    const moves = quietGame(picked, rules);
    const next = (moves.length % 2) + 1;
    const [picture] = open({
      board: swaps ? swapped(boardOf(moves)) : boardOf(moves),
      next: `${swaps ? 3 - next : next}`,
    });
    expect(parsePosition(gameBehind(picture, rules), rules).board).toEqual(parsePosition(moves, rules).board);
  });
});

test.each([
  ['1-1-1-1-222--', 2, 'alreadyWon'],
  ['1-1-1---2-', 2, 'unevenCoins'],
  ['1-1-2----', 1, 'wrongTurn'],
  ['1122------', 1, 'noOrder'],
  ['21------', 1, 'noOrder'],
])('the board %s with %i to move cannot arise: %s', (board, next, refused) => {
  expect(gameBehind(open({ board, next: `${next}` })[0], 'straight')).toMatchObject({ refused });
});

test('whatever the tools make, no coin floats and its link opens the same picture', () => {
  const press = fc.tuple(fc.constantFrom(...TOOLS, 'play', 'play', 'turn'), fc.nat(41));
  forAll(300, fc.array(press, { maxLength: 40 }), anyRules, (presses, rules) => {
    const picture = presses.reduce((before, [tool, cell]) => {
      const result = tool === 'turn' ? withOtherTurn(before) : withTool(before, tool, cell, rules);
      return result.refused ? before : result;
    }, emptyPicture());
    expect(picture.board.filter((owner, cell) => owner && picture.board[cell + 7] === 0)).toEqual([]);
    expect(open(parametersOf(picture), rules).at(-1)).toEqual(picture);
  });
});

test('a link steps through its game, also one that is over', () => {
  expect(open({ position: '1 1 2 2 3 3 4' }).map(({ moves }) => moves.length)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test.each([
  [{ position: '4444444' }, 'column is full'],
  [{ board: '3------' }, 'seven columns'],
  [{ position: '4'.repeat(9000) }, 'at most 500'],
])('a bad link is refused with its cause', (parameters, cause) => {
  expect(open(parameters).message).toContain(cause);
});

test.each(UNIT)("the unit's positions for $skill show that skill, under both rules", ({ skill, position, harder }) => {
  for (const moves of [position, harder.position]) {
    const [straight, classic] = ['straight', 'classic'].map((rules) => solutionOf(parsePosition(moves, rules)));
    expect({ moves, starsMove: moves.length % 2 === 0, ...straight }).toMatchObject({ moves, starsMove: true, skill });
    expect([classic.skill, classic.columns]).toEqual([skill, straight.columns]);
  }
});
