import fc from 'fast-check';
import { activityQuery } from '../../../src/embed/package/activity';
import { parseOrigin, readQuery } from '../../../src/embed/query';
import { forAll } from '../../support/property';

const KNOWN = ['rules', 'player-1-name'];

test('any name survives a link, also one whose & became &amp;', () => {
  forAll(
    500,
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('&', '&amp;', '&amp;amp;', '&#038;', '?'),
    (name, joiner) => {
      const options = { rules: 'classic', 'player-1-name': name };
      expect(Object.fromEntries(readQuery(`?${activityQuery({ options }).replace('&', joiner)}`, KNOWN))).toEqual(
        options,
      );
    },
  );
});

test.each([
  ['https://school.example/course/7', 'https://school.example'],
  [' School.Example ', 'https://school.example'],
  ...['*', 'https://*.example', '', '/', 'null', 'javascript://x'].map((typed) => [typed, undefined]),
])('parent-origin %j names %s', (typed, origin) => expect(parseOrigin(typed)).toBe(origin));
