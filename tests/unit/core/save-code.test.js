import fc from 'fast-check';
import { replay } from '../../../src/core/match';
import { printSaveCode, readSaveCode } from '../../../src/core/save-code';
import { printCode } from '../../../src/core/text-code';
import { fourStrength } from '../../../src/games/four-strength/model/game';
import { SAVE_CODE } from '../../../src/games/four-strength/model/save-code';
import { gameFromPicks } from '../../support/naive';
import { anyRules, forAll, picks } from '../../support/property';

function codeOf(moves, rules, totals) {
  const match = replay(fourStrength, 'k3x9a1', { rules }, [...moves].map(Number));
  return printSaveCode(fourStrength, SAVE_CODE, { match, scores: { totals, counted: [] } });
}

function open(code) {
  const { match, scores } = readSaveCode(fourStrength, SAVE_CODE, code);
  return [match.state.moves, match.setup.rules, scores.totals];
}

const CONTENT = ['4453', 'classic', { ties: 3, canceled: 2 }];
const CODE = codeOf(...CONTENT);
const refusal = (code) => readSaveCode(fourStrength, SAVE_CODE, code).refused;

test('any save comes back from its code', () => {
  forAll(
    200,
    picks(0, 42),
    anyRules,
    fc.dictionary(fc.string({ unit: 'binary' }), fc.nat()),
    (picked, rules, totals) => {
      const content = [gameFromPicks(picked, rules), rules, totals];
      expect(open(codeOf(...content))).toEqual(content);
    },
  );
});

test('a format 1 code opens', () => {
  expect(open('FSF1S 10GHY B3YR9 Y11JZ 1K4A4 A5A3C BDGMZ 21E3F RE2BF Y3YFY NYEYM Y5Y4E XVCB6 E68XA')).toEqual([
    '4453',
    'classic',
    { player1: 3, canceled: 2, unsided: 3 },
  ]);
});

test.each(
  Object.entries({
    'lower case': CODE.toLowerCase(),
    'a BOM and line breaks': `\ufeff${CODE.replaceAll(' ', '\r\n')}\r\n`,
    'a quoted reply': `> ${CODE.replaceAll(' ', '\n> ')}`,
    'curly quotes and a full stop': `“${CODE}”.`,
    'odd spaces and dashes': CODE.replaceAll(' ', '\u00a0–\u200b'),
    'letters for digits': CODE.replaceAll('0', 'O').replaceAll('1', 'l'),
  }),
)('it survives %s', (_, code) => expect(open(code)).toEqual(CONTENT));

test('every single wrong character, and every cut, is refused with its cause', () => {
  const bare = CODE.replaceAll(' ', '');
  for (let at = 4; at < bare.length; at++) {
    expect(refusal(bare.slice(0, at))).toBe('code-cut');
    for (const wrong of '07AUZ'.replace(bare[at], ''))
      expect(refusal(bare.slice(0, at) + wrong + bare.slice(at + 1))).toBe('code-mistyped');
  }
});

test('other refusals name their cause', () => {
  expect(
    ['', 'hello', null, printCode('FSK', [1]), CODE.replace('FSF1', 'FSF2'), CODE.repeat(1000)].map(refusal),
  ).toEqual([...Array(4).fill('code-invalid'), 'code-newer', 'code-too-long']);
});

test('a well-sealed code of any content is refused with a code, or opens', () => {
  forAll(500, fc.array(fc.nat(31)), (symbols) => {
    expect(refusal(printCode('FSF', symbols)) ?? 'opens').toMatch(/^(code-invalid|code-newer|opens)$/);
  });
});
