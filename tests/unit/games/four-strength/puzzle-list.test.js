import fc from 'fast-check';
import { toCsv } from '../../../../src/core/csv';
import { readPuzzleList } from '../../../../src/games/four-strength/coach/puzzle-list';
import { forAll } from '../../../support/property';

const read = (text) => readPuzzleList(text, 'straight');

test.each(['4453;112233', '4 4 5 3\r\n1-1-2-2-3-3\r\n', '\ufeff“4453 ; 1, 1, 2, 2, 3, 3;”', '٤٤٥٣؛112233'])(
  '%j is two positions',
  (text) => {
    expect(read(text)).toMatchObject({ faults: [], puzzles: [{ moves: '4453' }, { moves: '112233' }] });
  },
);

test.each(['win-in-three;stop-fork', ' Stop Fork, WIN IN THREE ', 'stop–fork win_in_three'])(
  '%j is two skills',
  (text) => {
    const { puzzles, faults } = read(text);
    expect([[...new Set(puzzles.map(({ rung }) => rung))], faults]).toEqual([['stop-fork', 'win-in-three'], []]);
  },
);

test('a bad entry is named with the move at fault, and costs only itself', () => {
  const { puzzles, faults } = read('4444444; 4453; 1122334; forks');
  expect(puzzles.filter(({ rung }) => rung === 'own')).toMatchObject([{ moves: '4453' }]);
  expect(faults.map(({ message }) => message)).toEqual([
    'Puzzle "4444444": Move 7 ("4") is refused: that column is full.',
    'Puzzle "1122334": Move 7 ("4") ends the game.',
    expect.stringContaining('Puzzle "forks": the skills are win, block'),
  ]);
});

test('lists past the limits are refused', () => {
  const sixty = Array.from({ length: 60 }, (_, n) => [n % 7, Math.floor(n / 7) % 7, ...(n < 49 ? [] : [0])]);
  const { puzzles, faults } = read(sixty.map((columns) => columns.map((column) => column + 1).join('')).join(';'));
  expect([puzzles.length, faults.length]).toEqual([50, 1]);
  expect(read('4;'.repeat(1e6)).faults[0].message).toContain('longer than');
});

test('any text leaves something to play', () => {
  forAll(300, fc.oneof(fc.string(), fc.stringMatching(/^[1-8; \nwinblock]{0,40}$/)), (text) =>
    expect(read(text).puzzles.length).toBeGreaterThan(0),
  );
});

test('in a CSV, names stay text', () => {
  expect(toCsv([['=1+1', '007', '@a', 'Zoë, "Z"', 4]])).toBe(`\ufeff"'=1+1","'007","'@a","Zoë, ""Z""",4\r\n`);
});
