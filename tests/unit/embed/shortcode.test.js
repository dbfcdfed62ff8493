import fc from 'fast-check';
import { activityShortcode, shortcode } from '../../../src/embed/package/shortcode';

test('an activity names its language, so that the site around it does not choose another', () => {
  const activity = { tag: 'kick-shot', title: 'Week 1', options: { mode: 'warm-up', 'fs-accent': '#4a1d7a' } };
  expect(activityShortcode(activity)).toBe('[kick-shot lang="en" mode="warm-up" fs-accent="#4a1d7a"]');
  expect(activityShortcode({ ...activity, options: { lang: 'ar' } })).toBe('[kick-shot lang="ar"]');
});

test.each([
  ["Zoë O'Neil, ليلى", "Zoë O'Neil, ليلى"],
  ['"Red" [4b]', '%22Red%22 %5B4b%5D'],
  ['<b>A & B</b>', '%3Cb%3EA %26 B%3C/b%3E'],
  ['100% \\o/', '100%25 %5Co/'],
  ['„Füchse“', '%E2%80%9EFüchse%E2%80%9C'],
  ['4455\n3344', '4455%0A3344'],
])('%j is written as %j', (seed, written) => {
  expect(shortcode({ tag: 'kick-shot', options: { seed } })).toBe(`[kick-shot seed="${written}"]`);
});

test('any text stays one value of one shortcode, and decodes to itself', () => {
  const unit = fc.oneof(fc.constantFrom(...'"[]<>&%\\\n 2'), fc.string({ unit: 'binary', maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (seed) => {
      const [, value] = /^\[kick-shot seed="([^"[\]<>&\\\n]*)"\]$/.exec(
        shortcode({ tag: 'kick-shot', options: { seed } }),
      );
      expect(decodeURIComponent(value)).toBe(seed);
    }),
    { seed: 1 },
  );
});
