import fc from 'fast-check';
import { app } from '../../../../src/games/battle-tans/app';
import { battleTans as de } from '../../../../src/locales/de';
import { en } from '../../../../src/games/battle-tans/texts';
import { FIGURE_IDS, figureOf, puzzleCode } from '../../../../src/games/battle-tans/model/figures';
import { forAll } from '../../../support/property';
import { runGame } from '../../../support/runtime';

const codeOf = (id) => puzzleCode(figureOf(id));
const CODE = codeOf('cat');
const wrapped = (code) => code.replace(/.{20}/g, '$&\n');
const MOVE = { piece: 0, x: 6, y: 4 };

function houseUnderWay(puzzle) {
  const before = runGame(app, { puzzle: 'house' });
  before.play(MOVE);
  before.runtime.attend(false, false);
  return runGame(app, { puzzle }, { storage: before.storage });
}

test('five ids or codes are read from any list', () => {
  const five = fc.array(fc.constantFrom(...FIGURE_IDS, CODE), { minLength: 5, maxLength: 5 });
  const gaps = fc.constantFrom('\n', '\r\n\r\n', '; ', ',\n');
  forAll(60, five, gaps, fc.constantFrom('', '• ', '- ', 'N. '), (puzzles, gap, bullet) => {
    const puzzle = puzzles.map((id, index) => bullet.replace('N', index + 1) + id + gap).join('');
    expect(runGame(app, { puzzle }).state().puzzles).toEqual(puzzles);
  });
});

test.each([
  [wrapped(CODE), [CODE]],
  [`Hi, try mine:\n${CODE}\nBye`, [CODE]],
  [`https://school.example/battle-tans.html?storage-key=7&puzzle=${wrapped(CODE)}&lang=de`, [CODE]],
  ['https://school.example/battle-tans.html?puzzle=swan', ['swan']],
  [Array(5).fill(wrapped(CODE)).join(';'), Array(5).fill(CODE)],
])('%j is read', (puzzle, puzzles) => {
  const game = runGame(app, { puzzle });
  expect([game.state().puzzles, game.eventsOf('fs-error'), game.scene.note]).toEqual([puzzles, [], undefined]);
});

test.each([
  [CODE.slice(0, 40), 'code-cut', 'puzzleCut'],
  [`${CODE};${CODE.slice(0, 40)}`, 'code-cut', 'puzzleCut'],
  ['sw', 'code-invalid', 'puzzleBroken'],
  ['cat\nswan', 'invalid-puzzle', 'puzzleBroken'],
  [`${CODE}\n${codeOf('house')}`, 'invalid-puzzle', 'puzzleBroken'],
  ['cat;'.repeat(1e5).slice(0, 30_001), 'code-too-long', 'puzzleBroken'],
])('bad puzzle %# is told to the host, and to the child in her language', (puzzle, code, key) => {
  const game = runGame(app, { puzzle });
  expect([game.eventsOf('fs-error'), game.scene]).toMatchObject([[{ code }], { onTitle: true, note: en[key] }]);
  game.runtime.configure({ puzzle }, 'de', de);
  expect(game.scene.note).toBe(de[key]);
  game.send({ type: 'start', puzzle: 'cat' });
  expect(game.scene.note).toBeUndefined();
});

test('a bad puzzle is also told over a game under way, until she plays on', () => {
  const game = houseUnderWay(CODE.slice(0, 40));
  expect([game.state().puzzle, game.scene.note]).toEqual(['house', en.puzzleCut]);
  game.play({ ...MOVE, x: 7 });
  expect(game.scene.note).toBeUndefined();
});

test('a puzzle that waits is named, and replaces her work only after she says yes', () => {
  const game = houseUnderWay('swan');
  const { poses } = game.state();
  expect(game.scene.note).toMatch(/waiting: .*swan/i);
  game.press('switch');
  expect(game.scene.page).toBe('switch');
  game.send({ type: 'close' });
  expect(game.state()).toMatchObject({ puzzle: 'house', poses });

  game.press('switch');
  game.send({ type: 'switch' });
  expect([game.state().puzzle, game.scene.page, game.scene.note]).toEqual(['swan', '', undefined]);
  expect(game.eventsOf('fs-game-end')).toMatchObject([{ puzzle: 'house', status: 'canceled' }]);
});

test('a late yes leaves alone the work that another tab has done on the new puzzle', () => {
  const game = houseUnderWay('swan');
  game.press('switch');
  const other = runGame(app, { puzzle: 'swan' }, { storage: game.storage });
  other.send({ type: 'switch' });
  other.play(MOVE);
  const { poses } = other.state();
  game.send({ type: 'switch' });
  expect(game.state()).toMatchObject({ puzzle: 'swan', status: 'playing', poses });
});
