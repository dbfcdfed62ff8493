import fc from 'fast-check';
import { stateOf } from '../../../../src/games/four-strength/engine-entry';
import { parsePosition } from '../../../../src/games/four-strength/model/notation';
import { drop, emptyPosition, legalColumns } from '../../../../src/games/four-strength/model/position';
import { DIAGONAL, LAST_COIN_WINS, TIE } from '../../../support/games';
import { gameFromPicks, naiveState, naiveWinningCells } from '../../../support/naive';
import { anyRules, forAll, picks, thrownBy } from '../../../support/property';

test('every position of random games agrees with a naive checker', () => {
  forAll(400, picks(42, 42), anyRules, (picked, rules) => {
    const game = gameFromPicks(picked, rules);
    for (let ply = 0; ply <= game.length; ply++) {
      expect(stateOf(game.slice(0, ply), { rules })).toEqual(naiveState(game.slice(0, ply), rules));
    }
    const cells = naiveWinningCells(game, rules).map(([x, y]) => (5 - y) * 7 + x);
    expect(new Set(parsePosition(game, rules).lines.flat())).toEqual(new Set(cells));
  });
});

test('the distinct classic positions after 1 to 8 coins are those of OEIS A212693', () => {
  let level = [emptyPosition('classic')];
  const counts = [];
  while (counts.length < 8) {
    const next = level.flatMap((position) => legalColumns(position).map((column) => drop(position, column).state));
    level = [...new Map(next.map((position) => [position.board.join(''), position])).values()];
    counts.push(level.length);
  }
  expect(counts).toEqual([7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

test('a diagonal wins only under classic, and straight is the default', () => {
  expect(stateOf(DIAGONAL)).toMatchObject({ status: 'playing', rules: 'straight', turn: 2 });
  expect(stateOf(DIAGONAL, { rules: 'classic' })).toMatchObject({ status: 'won', winner: 1 });
});

test('a full board is a tie, unless the last coin wins', () => {
  expect(stateOf(TIE)).toMatchObject({ status: 'tie', winner: null, turn: null, legalMoves: [] });
  expect(stateOf(LAST_COIN_WINS)).toMatchObject({ status: 'won', winner: 2 });
});

test.each(['4 4 5 3', '4-4-5-3', '4, 4, 5, 3', ' “4453” ', '\ufeff4453\r\n', '4–4–5–3', '٤٤٥٣', '４４５３'])(
  '%j reads as 4453',
  (typed) => expect(stateOf(typed).moves).toBe('4453'),
);

test.each(
  [
    ['448', 'invalid-move', 'Move 3 ("8")'],
    ['40', 'invalid-move', 'Move 2 ("0")'],
    ['4x', 'invalid-move', 'Move 2 ("x")'],
    ['4444444', 'column-full', 'Move 7 ("4")'],
    ['11223345', 'game-over', 'Move 8 ("5")'],
    ['4'.repeat(1e6), 'invalid-move', 'at most 500'],
    [undefined, 'invalid-move', 'Moves are text'],
  ].map(([moves, code, cause]) => [cause, code, moves]),
)('%s is refused as %s', (cause, code, moves) => {
  expect(thrownBy(() => stateOf(moves))).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('unknown rules are refused, and known ones are read as typed', () => {
  expect(thrownBy(() => stateOf('', { rules: 'diag' }))).toMatchObject({ code: 'invalid-rules' });
  expect(stateOf('', { rules: ' Classic ' }).rules).toBe('classic');
});

test('any text gives a state or a coded error', () => {
  forAll(1000, fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[0-8 -]{0,60}$/)), (text) => {
    expect([undefined, 'invalid-move', 'column-full', 'game-over']).toContain(thrownBy(() => stateOf(text))?.code);
  });
});
