import fc from 'fast-check';
import { BAR_PX, barPlace, heightToUse, isPlayable } from '../../../src/embed/room';
import { fitOf } from '../../../src/ui/box';
import { forAll } from '../../support/property';

const side = fc.integer({ min: 100, max: 900 });

test('the page and the games agree on which boxes are playable', () => {
  forAll(3000, side, side, (width, height) => isPlayable(width, height) === (fitOf(width, height).shape !== 'tiny'));
});

test('Full screen alone never turns a game into a poster, and a tiny frame has no bar', () => {
  forAll(3000, side, side, (width, height) => {
    const left = { row: [width, height - BAR_PX], side: [width - BAR_PX, height], none: [width, height] };
    const place = barPlace(width, height, false);
    return isPlayable(width, height) ? isPlayable(...left[place]) : place === 'none';
  });
});

test.each([
  ['the part above the fold', 503, { aboveFold: 440.6, window: 700 }, 440],
  ['a frame that is all in view', 714, { aboveFold: 800, window: 1060 }, 666],
  ['a frame whose top is too low for a game', 340, { aboveFold: 380, window: 600 }, 600],
  ['a frame in a window too low for a game', 340, { aboveFold: 60, window: 320 }, 666],
])('the height used of %s', (_, width, view, used) => {
  expect(heightToUse(width, 666, view)).toBe(used);
});
