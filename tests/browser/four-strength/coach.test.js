import { lab, openGame } from '../../support/browser';
import { NO_SCORES, WIN_ACROSS } from '../../support/games';

const marked = (game, mark) =>
  game.all(`.${mark}`, (cells) => cells.map((cell) => /(\d).*?(\d)/.exec(cell.ariaLabel).slice(1).join('')));

test('a hint asks, then shows where to look, then gives the column and the reason, by keyboard and aloud', async () => {
  const game = await openGame('position="1 7 2 7 3"');
  await game.tabTo('[part~=hint-button]');
  await game.keys('Enter');
  await game.untilText('Can Player 1 win next turn?');
  expect(await marked(game, 'look')).toEqual([]);
  await game.keys('Enter');
  expect([await marked(game, 'look'), await marked(game, 'point')]).toEqual([['11', '21', '31'], []]);
  expect(await game.spoken()).toContain('Column 1, row 1. Column 2, row 1. Column 3, row 1.');
  await game.keys('Enter');
  expect([await game.note(), await marked(game, 'point')]).toEqual([
    'Block column 4, or Player 1 can win there.',
    ['41'],
  ]);
  expect(await game.violations()).toEqual([]);
  await game.play('4');
  expect([await game.note(), await marked(game, 'look')]).toEqual(['', []]);
});

test('Think ahead asks before a move that loses at once, and lets the child choose again or insist', async () => {
  const game = await openGame('think-ahead position="17273"');
  await game.clickColumns('6');
  expect([await game.note(), await game.moves()]).toEqual([
    expect.stringContaining('Where could Player 1 go next?'),
    '17273',
  ]);
  await game.clickColumns('4');
  expect([await game.note(), await game.count('winning')]).toEqual(['You saw it! Player 1 could win in column 4.', 4]);
  await game.press('retry');
  expect(await game.count('coin')).toBe(5);
  await game.clickColumns('51');
  expect(await game.note()).toBe('Look: Player 1 could win in column 4.');
  await game.press('anyway');
  expect(await game.moves()).toBe('172735');
});

test('Undo takes back a move, but not the starting position or a counted game; a teacher can lock it', async () => {
  const game = await openGame('position="11"');
  await game.play('2');
  await game.press('undo');
  await game.reload();
  expect([await game.moves(), await game.count('undo-button')]).toEqual(['11', 0]);
  await game.play('22');
  await game.set('no-undo', '');
  await game.set('no-hints', '');
  expect([await game.count('undo-button'), await game.count('hint-button')]).toEqual([0, 0]);
  await game.set('no-undo', 'false');
  await game.play('334');
  expect(await game.count('undo-button')).toBe(0);
});

test('against the computer, Undo takes back the pair, and during thought leaves no stale reply', async () => {
  const game = await openGame('opponent="computer"');
  await game.play('4');
  await game.untilMoves(2);
  await game.press('undo');
  expect(await game.moves()).toBe('');
  await game.run(async (element) => {
    // No timer runs until Undo is drawn, so a slow frame cannot let the reply in first.
    const { setTimeout } = window;
    const { promise: drawn, resolve } = Promise.withResolvers();
    window.setTimeout = (then, ms) => setTimeout(() => drawn.then(then), ms);
    await element.play(1);
    const undo = () => element.shadowRoot.querySelector('[part~=undo-button]');
    while (!undo()) await new Promise(requestAnimationFrame);
    window.setTimeout = setTimeout;
    undo().click();
    await element.play(7);
    resolve();
  });
  await game.untilMoves(2);
  expect((await game.events('fs-move')).map(({ moves }) => moves[0] + moves.length)).toEqual([
    '41',
    '42',
    '11',
    '71',
    '72',
  ]);
});

test('a bad position is named with the move at fault, and play goes on', async () => {
  const game = await openGame('position="4444444"');
  await game.page.waitForFunction('events.length');
  expect(await game.events('fs-error')).toMatchObject([
    { code: 'invalid-position', message: expect.stringContaining('Move 7') },
  ]);
  expect([await game.moves(), game.page.logs.length]).toEqual(['', 1]);
});

test('Look back goes to the turning point, plays out the reply, shows better, and praises both', async () => {
  const game = await openGame();
  await game.play(WIN_ACROSS);
  await game.press('review');
  await game.untilText('Move 6: the turning point');
  const steps = [];
  for (let step = 0; step < 6; step++) {
    steps.push([await game.text('status'), await game.note(), await game.count('coin')]);
    await game.press('next');
  }
  expect(steps).toEqual([
    ['Move 6: the turning point', 'Player 2 played column 3. But Player 1 was about to win.', 6],
    ['Move 6: the turning point', 'See how Player 1 can answer.', 7],
    ['Move 6: the turning point', 'Column 4 was better. It could have saved Player 2.', 6],
    ['Move 7', 'Player 1 played column 4.', 7],
    ['Well done, Player 1!', 'Player 1 played column 4. That makes four!', 7],
    ['Well done, Player 2!', expect.stringContaining('looks like a good idea'), 2],
  ]);
  expect(await game.violations()).toEqual([]);
});

test('Try again from here is practice that leaves the scores and the game alone', async () => {
  const game = await openGame();
  await game.play(WIN_ACROSS);
  await game.press('review');
  await game.press('retry');
  await game.play('4' + '747474');
  expect([await game.text('status'), await game.scores()]).toEqual(['Player 2 wins!', { ...NO_SCORES, player1: 1 }]);
  await game.press('done');
  await game.press('done');
  expect([await game.moves(), (await game.events('fs-game-end')).length]).toEqual([WIN_ACROSS, 1]);
});

test.each(['en', 'es', 'fr', 'de', 'ar'])('the coach fits a 280 px column in %s', async (lang) => {
  const url = `${lab.server.origin}/embed/four-strength.html?lang=${lang}&no-storage&position=4455`;
  const game = await openGame('', { url, viewport: { width: 280, height: 620 } });
  const faults = [];
  const visit = async (...buttons) => {
    for (const button of buttons) {
      await game.press(button);
      await game.until(({ shadowRoot }) => !shadowRoot.querySelector('.note')?.textContent.endsWith('…'));
      faults.push(...(await game.layoutFaults()));
    }
  };
  await visit('hint', 'hint', 'hint');
  await game.play('3');
  await visit('hint');
  await game.play('26');
  await visit('review', 'next', 'next', 'done', 'scores', 'progress', 'close', 'close', 'new-game', 'puzzles', 'skill');
  expect(faults).toEqual([]);
});

test('Think ahead keeps quiet when every move loses', async () => {
  const game = await openGame('think-ahead position="44553"');
  await game.clickColumns('2');
  expect(await game.moves()).toBe('445532');
});

test('a double-click on Undo takes back one move', async () => {
  const game = await openGame();
  await game.play('1234');
  await game.page.click(game.part('undo-button'), { count: 2 });
  expect(await game.moves()).toBe('123');
});

test('in a game lost early, Look back goes to the move that hastened the loss', async () => {
  const game = await openGame('rules="classic"');
  await game.play('4153345335647');
  await game.press('review');
  await game.untilText('Move 10: a slip');
  expect(await game.note()).toContain('Player 1 could win already');
});
