import { openGame } from '../../support/browser';
import { DIAGONAL, WIN_ACROSS } from '../../support/games';

const SIZES = [
  [296, 653],
  [320, 568],
  [568, 320],
  [650, 666],
  [900, 400],
  [1366, 768],
  [3840, 2160],
];
const box = async (game, part) => (await game.page.$(game.part(part))).boundingBox();

test.each(SIZES)('at %i×%i everything fits, and nothing jumps', async (width, height) => {
  const game = await openGame(`player-2-name="Maximiliane Wilhelmina" style="--fs-motion:0s"`, {
    viewport: { width, height },
  });
  const landmarks = () => Promise.all(['frame', 'board', 'help-button'].map((part) => box(game, part)));
  const atStart = await landmarks();
  const faults = await game.layoutFaults();
  for (const moves of [DIAGONAL, WIN_ACROSS]) {
    await game.call('newGame');
    await game.play(moves);
    faults.push(...(await game.layoutFaults()));
    expect(await landmarks()).toEqual(atStart);
  }
  for (const page of ['help', 'scores', 'settings']) {
    await game.press(page);
    faults.push(...(await game.layoutFaults()));
    await game.press('close');
  }
  expect(faults).toEqual([]);
  expect(
    await game.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([width, height]);
});

test('it fits a height that it is given, with the controls beside the board in a wide box', async () => {
  const game = await openGame('style="height:340px"');
  const [frame, board, toolbar] = await Promise.all(['frame', 'board', 'toolbar'].map((part) => box(game, part)));
  expect(frame).toMatchObject({ width: 784, height: 340 });
  expect(toolbar.x).toBeGreaterThan(board.x + board.width);
});

test.each(['flex', 'grid'])('it fills the width of a %s container', async (display) => {
  const game = await openGame('', { head: `<style>body { display: ${display}; justify-items: center }</style>` });
  expect((await box(game, 'frame')).width).toBe(784);
});
