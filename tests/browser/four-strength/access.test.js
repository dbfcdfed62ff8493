import { openGame } from '../../support/browser';
import { WIN_ACROSS } from '../../support/games';
import { gameMarkup } from '../../support/server';

const tall = `<input autofocus>${gameMarkup()}<div style="height:3000px"></div>`;

test('the board is one tab stop, and keys play without scrolling the page', async () => {
  const game = await openGame('', { body: tall, viewport: { width: 400, height: 900 } });
  await game.keys('4', 'Tab');
  expect([await game.moves(), await game.focused()]).toEqual(['', 'Column 4, row 1: empty']);
  await game.keys(
    'Enter',
    'ArrowRight',
    'Space',
    'Home',
    'ArrowLeft',
    'Enter',
    'End',
    'ArrowDown',
    'Space',
    '2',
    'ArrowUp',
  );
  expect([await game.moves(), await game.focused()]).toEqual(['45172', 'Column 2, row 2: empty']);
  expect(await game.page.evaluate(() => [scrollY, document.querySelector('input').value])).toEqual([0, '4']);
  await game.keys('Tab');
  expect(await game.focused()).toMatch(/^button/);
});

test("a held key drops one coin, and the host's shortcuts pass", async () => {
  const game = await openGame();
  await game.keys('Tab');
  const { keyboard } = game.page;
  for (let repeats = 0; repeats < 3; repeats++) await keyboard.down('3');
  await keyboard.up('3');
  await game.page.evaluate(() =>
    addEventListener('keydown', (event) => console.log(event.key, event.defaultPrevented)),
  );
  await game.keys('a', 'Escape');
  await keyboard.down('Alt');
  await game.keys('5');
  expect([await game.moves(), game.page.logs]).toEqual(['3', ['a false', 'Escape false', 'Alt false', '5 false']]);
});

test('a page takes the focus, Escape closes it, and the focus returns', async () => {
  const game = await openGame();
  await game.tabTo('[part~=help-button]');
  await game.keys('Enter');
  expect(await game.focused()).toBe('dialog');
  await game.keys('4', 'Escape');
  await game.still();
  expect([await game.focused(), await game.count('dialog'), await game.moves()]).toEqual(['button help-button', 0, '']);
});

test('after New game the focus is on the board; a script never takes it from the host', async () => {
  const game = await openGame('', { body: tall });
  await game.play(WIN_ACROSS);
  await game.call('newGame');
  await game.play(WIN_ACROSS);
  expect(await game.page.evaluate('document.activeElement.localName')).toBe('input');
  await game.tabTo('[part~=new-game-button]');
  await game.keys('Enter', '6');
  expect(await game.moves()).toBe('6');
});

test('a screen reader can read every cell, and hears moves, the turn and the result', async () => {
  const game = await openGame('player-2-name="Mia"');
  await game.play('1');
  expect(await game.spoken()).toBe('Player 1 played column 1, row 1. Mia, your turn.');
  await game.play(WIN_ACROSS.slice(1));
  expect(await game.spoken()).toBe('Player 1 played column 4, row 1. Player 1 wins!');
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  const tree = flatten(await game.page.accessibility.snapshot({ interestingOnly: false }));
  const cells = tree.filter(({ role }) => role === 'gridcell').map(({ name }) => name);
  expect([cells.length, cells[0], cells[28], cells[35]]).toEqual([
    42,
    'Column 1, row 6: empty',
    'Column 1, row 2: Mia, ring coin',
    'Column 1, row 1: Player 1, star coin, in the winning line',
  ]);
});

test("the auto theme takes the device's dark colours", async () => {
  const colours = async (theme) => {
    const game = await openGame(`theme="${theme}"`, { media: { 'prefers-color-scheme': 'dark' } });
    return game.all('[part=frame]', ([frame]) => [getComputedStyle(frame).color, getComputedStyle(frame).background]);
  };
  const auto = await colours('auto');
  expect(auto).toEqual(await colours('dark'));
  expect(auto).not.toEqual(await colours('light'));
});

test('only transform and opacity are animated, and reduced motion gets fades', async () => {
  const animated = async (media) => {
    const game = await openGame('no-storage style="--fs-motion:20s"', { media });
    await game.play(WIN_ACROSS);
    await game.page.click(game.part('help-button'));
    await game.drawn();
    const frames = await game.run(({ shadowRoot }) =>
      shadowRoot.getAnimations().flatMap(({ effect }) => effect.getKeyframes()),
    );
    return [...new Set(frames.flatMap(Object.keys))].filter((key) => !/offset|easing|composite/i.test(key)).sort();
  };
  expect(await animated()).toEqual(['opacity', 'transform']);
  expect(await animated({ 'prefers-reduced-motion': 'reduce' })).toEqual(['opacity']);
});
