import fc from 'fast-check';
import { diagramSnippet } from '../../../../src/board/snippet';
import { readMarks } from '../../../../src/games/four-strength/standalone/marks';

test.each(['3-1 6-1', ' 3-1,6-1 ', '3–1; 6 - 1', '٣-١، ٦-١', '3-1\n6-1 3-1'])('marks may be typed as %j', (marks) => {
  expect(readMarks(marks)).toEqual([37, 40]);
});

test.each(['8-1', '3-7', '0-1', '31', '3-1-2', 'c1'])('the mark %s is refused by name', (mark) => {
  expect(readMarks(`1-1 ${mark}`)).toEqual({ refused: 'invalid-marks', message: expect.stringContaining(`"${mark}"`) });
});

test('a huge list of marks is refused', () => {
  expect(readMarks('1-1 '.repeat(1e5)).message).toMatch(/at most/);
});

test("a snippet's marks are read back as the same cells", () => {
  const script = new URL('https://example.org/four-strength-board.js');
  const readsBack = (marks) => {
    const snippet = diagramSnippet({ script, moves: '44', rules: 'straight', marks });
    expect(readMarks(/marks="(.*?)"/.exec(snippet)?.[1])).toEqual(marks);
  };
  fc.assert(fc.property(fc.uniqueArray(fc.nat(41)), readsBack), { seed: 1 });
});
