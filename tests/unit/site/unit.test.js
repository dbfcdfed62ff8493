import fc from 'fast-check';
import { activityLink } from '../../../src/embed/package/activity';
import { seat } from '../../../www/unit/seating';
import { forAll } from '../../support/property';

const named = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`);
const seated = (names, tablets) => seat({ names: names.join('\n'), pupils: '28', tablets: `${tablets}` });

test('28 pupils on ten tablets are eight threes and two pairs', () => {
  expect(seated([], 10).tablets.map(({ length }) => length)).toEqual([3, 3, 3, 3, 3, 3, 3, 3, 2, 2]);
});

test('everyone has one place, and a newcomer moves nobody', () => {
  forAll(50, fc.integer({ min: 1, max: 39 }), fc.integer({ min: 5, max: 40 }), (pupils, tablets) => {
    const [before, after] = [pupils, pupils + 1].map((count) => seated(named(count), tablets).tablets);
    expect(before.flat().sort()).toEqual(named(pupils).sort());
    expect(before.map((names, at) => after[at].slice(0, names.length))).toEqual(before);
  });
});

test.each([
  [28, 3, '28 pupils need 4 tablets'],
  [28, '', 'from 1 to 40'],
  [28, 2.5, 'from 1 to 40'],
  [41, 10, '41 names'],
])('%s pupils on "%s" tablets are refused', (pupils, tablets, fault) => {
  expect(seated(named(pupils), tablets)).toEqual({ tablets: [], fault: expect.stringContaining(fault) });
});

test('wherever a link is cut, no option is left without the question of who is playing', () => {
  const options = Object.entries({ activity: 'unit', lang: 'de', goal: 'win', 'storage-key': 'a', profiles: 'true' });
  forAll(20, fc.shuffledSubarray(options, { minLength: options.length }), (shuffled) => {
    const link = activityLink('', { tag: 'four-strength', title: 'Unit', options: Object.fromEntries(shuffled) });
    expect(link).toMatch(/^embed\/four-strength\.html\?profiles=true&storage-key=a&activity=unit&/);
    expect(Object.fromEntries(new URLSearchParams(link.split('?')[1]))).toEqual({
      ...Object.fromEntries(options),
      title: 'Unit',
    });
  });
});
