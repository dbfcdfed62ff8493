import { app } from '../../../../src/games/four-strength/app';
import { columnOf, rowOf } from '../../../../src/games/four-strength/model/board';
import { engine } from '../../../support/engine';
import { NaiveSearch } from '../../../support/naive';
import { runGame } from '../../../support/runtime';

const marked = ({ threats = [] }) =>
  threats.filter(({ stopped }) => !stopped).map(({ cell }) => `${columnOf(cell)},${rowOf(cell)}`);
const puzzleAt = (moves, rules) => runGame(app, { activity: 'puzzles', puzzles: moves, rules, noStorage: true });

function lastHint(game) {
  for (let step = 0; step < 3; step++) {
    game.press('hint');
    game.clock.pass(1);
  }
  return game.scene;
}

test.each([
  ['win', '112233', ['4,1']],
  ['block', '17273', ['4,1']],
  ['a gift', '13237271', ['4,2']],
  ['a trap', '4464', ['3,1', '7,1']],
  ["the other side's trap", '1554', ['2,1', '6,1']],
])('the last hint marks the places of %s', (_, position, places) => {
  expect(marked(lastHint(runGame(app, { position })))).toEqual(places);
});

test('after a right answer the two ways are shown before the block, while getState() has gone on', () => {
  const game = puzzleAt('4464');
  game.play(5);
  const { scene } = game;
  expect([scene.position.moves, marked(scene), scene.note]).toEqual(['44645', ['3,1', '7,1'], 'Two ways to win!']);
  expect(game.state()).toMatchObject({
    moves: expect.stringMatching(/^44645[37]$/),
    turn: 1,
    legalMoves: { length: 7 },
  });
  game.send({ type: 'press', column: 5 });
  expect(game.scene.position.moves).toBe('44645');
  // A tap on another column only lets the block fall.
  game.send({ type: 'press', column: 1 });
  expect([game.scene.position.moves, marked(game.scene)]).toEqual([game.state().moves, []]);
  expect(game.state().moves).toHaveLength(6);
});

test.each([
  ['112233', 7, 'There was a win right away.', ['4,1']],
  ['17273', 1, 'Max can win in column 4.', ['4,1']],
  ['13237271', 4, 'Max can win on top of your coin.', ['4,2']],
  ['1554', 1, 'That lets Max set a trap.', ['2,1', '6,1']],
  ['4464', 3, 'That gives Max more time.', []],
  ['4464', 1, 'That gives Max more time.', ['3,1', '7,1']],
])('in %s, the wrong column %i says what it allowed', (moves, column, words, places) => {
  const game = puzzleAt(moves);
  if (game.scene.pointing) game.play(column);
  game.play(column);
  expect([game.scene.note, marked(game.scene)]).toEqual([`Not this time. ${words}`, places]);
});

test('Show me plays a wrong answer out', () => {
  const game = puzzleAt('1554');
  game.play(1);
  game.press('show');
  expect([game.scene.position.status, game.scene.position.moves]).toEqual(['won', game.state().moves]);
});

test.each(['straight', 'classic'])('%s: in every puzzle the child is "you", and every mark is true', (rules) => {
  for (const { moves, answers } of engine.puzzles({ rules }).filter((_, index) => index % 3 === 0)) {
    const game = puzzleAt(moves, rules);
    expect([game.scene.names[game.state().turn], game.scene.note, marked(game.scene)]).toEqual([
      'You',
      expect.not.stringContaining('Player'),
      [],
    ]);
    const wrong = game.state().legalMoves.filter((column) => !answers.includes(column));
    for (const column of [...wrong, answers[0]]) {
      if (game.scene.pointing) game.play(wrong[0]);
      game.play(column);
      const { position, threats, note } = game.scene;
      const { fours, columns } = new NaiveSearch(position.moves, rules);
      for (const { cell, player, via } of threats.filter(({ stopped }) => !stopped)) {
        const [x, y] = [columnOf(cell) - 1, rowOf(cell) - 1];
        const isOwn = ([a, b]) =>
          a === x && b === y ? !columns[a][b] : columns[a][b] === player || (5 - b) * 7 + a === via;
        expect([moves, column, fours[x][y].some((four) => four.every(isOwn))]).toEqual([moves, column, true]);
      }
      if (position.status === 'playing' && !note.includes('more time') && !note.includes('cannot stop'))
        expect([moves, column, threats.length > 0]).toEqual([moves, column, true]);
      if (column !== answers[0]) game.press('retry');
    }
  }
});
