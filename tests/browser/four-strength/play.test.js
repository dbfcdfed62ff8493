import { openGame, PHONE } from '../../support/browser';
import { DIAGONAL, FIVE_ACROSS, LAST_COIN_WINS, NO_SCORES, TIE, WIN_ACROSS, WIN_UP_FOR_TWO } from '../../support/games';

const coins = (game) =>
  game.all('[part=cell]', (cells) => cells.map((cell) => cell.firstChild?.part[1].at(-1) ?? '.').join(''));

test('a click anywhere in a column drops a coin to its lowest free place, Player 1 first', async () => {
  const game = await openGame();
  expect(await game.text('status')).toBe('Player 1, your turn');
  for (const [column, row] of [
    [4, 6],
    [1, 1],
    [4, 1],
    [7, 3],
  ])
    await game.page.mouse.click(...(await game.cell(column, row)));
  expect(await coins(game)).toBe('.'.repeat(28) + '...1...' + '2..1..2');
});

test.each([
  ['mouse', undefined],
  ['touch', PHONE],
])('two children play to a win and start again, by %s', async (_, viewport) => {
  const game = await openGame('', { viewport });
  const touch = !!viewport;
  await game.clickColumns(WIN_UP_FOR_TWO, { touch });
  expect([await game.text('status'), await game.count('winning', 'player-2')]).toEqual(['Player 2 wins!', 4]);
  await game.clickColumns('7', { touch });
  expect(await game.moves()).toBe(WIN_UP_FOR_TWO);
  await game.press('new-game', { touch });
  expect([await game.count('coin'), await game.scores()]).toEqual([0, { ...NO_SCORES, player2: 1 }]);
});

test.each([
  [FIVE_ACROSS, 'Player 1 wins!', 5],
  [TIE, 'It is a tie!', 0],
  [LAST_COIN_WINS, 'Player 2 wins!', expect.any(Number)],
])('%s ends with "%s"', async (moves, status, winning) => {
  const game = await openGame();
  await game.play(moves);
  expect([await game.text('status'), await game.count('winning'), await game.count('new-game-button')]).toEqual([
    status,
    winning,
    1,
  ]);
});

test('a diagonal gets a friendly note by default, and wins under classic', async () => {
  const game = await openGame();
  await game.play(DIAGONAL);
  expect(await game.note()).toMatch(/only across and up count/);
  await game.play('7');
  expect(await game.text('note')).toBe('Four across or up');

  await game.set('rules', 'classic');
  expect((await game.state()).rules).toBe('straight');
  await game.call('newGame');
  await game.play(DIAGONAL);
  expect([await game.text('status'), await game.texts('.caption')]).toEqual([
    'Player 1 wins!',
    ['Four across, up or diagonal'],
  ]);
});

test('Settings changes the rules, Help follows, and a later change by the host wins', async () => {
  const game = await openGame();
  await game.press('help');
  expect(await game.text('dialog')).toContain('A diagonal does not win');
  await game.press('close');
  await game.press('settings');
  await game.choose('rules', 'classic');
  await game.reload();
  await game.press('help');
  expect(await game.text('dialog')).toContain('Four in a diagonal wins too');
  await game.set('no-settings', '');
  expect([(await game.state()).rules, await game.count('settings-button')]).toEqual(['straight', 0]);
});

test('Cancel game asks first, and an empty board has nothing to cancel', async () => {
  const game = await openGame();
  expect(await game.count('cancel-button')).toBe(0);
  await game.play('4');
  await game.press('cancel');
  await game.press('close');
  expect((await game.state()).status).toBe('playing');
  await game.press('cancel');
  await game.press('confirm');
  expect([await game.text('status'), await game.focused()]).toEqual(['Game canceled', 'button new-game-button']);
  await game.press('new-game');
  expect(await game.scores()).toEqual({ ...NO_SCORES, canceled: 1 });
});

test('Scores shows the four lines, and resets after asking', async () => {
  const game = await openGame();
  for (const moves of [WIN_ACROSS, WIN_ACROSS, '4', WIN_UP_FOR_TWO, '', '55', WIN_ACROSS]) {
    await game.call('newGame');
    await game.play(moves);
  }
  await game.press('scores');
  expect(await game.texts('li')).toEqual([
    'Games won by Player 1: 3',
    'Games won by Player 2: 1',
    'Number of times the game was a tie: 0',
    'Number of times the game was canceled: 2',
  ]);
  await game.press('reset');
  await game.press('close');
  expect((await game.scores()).player1).toBe(3);
  await game.press('reset');
  await game.press('confirm');
  await game.reload();
  expect(await game.scores()).toEqual(NO_SCORES);
});

test('sound is off until it is switched on', async () => {
  const before = () => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      window.tones++;
      start.apply(this, args);
    };
  };
  const game = await openGame('', { before });
  await game.clickColumns('1');
  expect(await game.page.evaluate('tones')).toBe(0);
  await game.press('settings');
  await game.choose('sound', 'on');
  await game.reload();
  await game.clickColumns('2');
  expect(await game.page.evaluate('tones')).toBe(1);
});

describe('presses', () => {
  test('a double-click or double-tap drops one coin; quick presses in different columns all count', async () => {
    const game = await openGame('', { viewport: PHONE });
    await game.page.mouse.click(...(await game.cell(4)), { count: 2 });
    // The events carry their own times, so a slow machine cannot pull the two taps apart.
    const client = await game.page.createCDPSession();
    const [x, y] = await game.cell(2);
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await client.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.06 });
    }
    await game.clickColumns('56567', { touch: true });
    expect(await game.moves()).toBe('4256567');
  });

  test('a second, separate press in the same column counts', async () => {
    const game = await openGame();
    await game.clickColumns('4');
    await game.until((_, pressed) => performance.now() > pressed + 500, await game.page.evaluate('performance.now()'));
    await game.clickColumns('4');
    expect(await game.moves()).toBe('44');
  });

  test('a swipe scrolls the page and drops nothing', async () => {
    const game = await openGame('style="margin-bottom:2000px"', { viewport: PHONE });
    const [x, y] = await game.cell(4, 1);
    await game.page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 8; step++) await game.page.touchscreen.touchMove(x, y - step * 20);
    await game.page.touchscreen.touchEnd();
    await game.page.waitForFunction('scrollY > 50');
    expect(await game.moves()).toBe('');
  });

  test('a full column keeps the turn and says why', async () => {
    const game = await openGame();
    await game.play('444444');
    await game.clickColumns('4');
    const why = 'That column is full. Try another one.';
    expect([await game.note(), await game.spoken(), (await game.state()).turn]).toEqual([why, why, 1]);
  });

  test('a double-click on Close does not fall through to the board', async () => {
    const game = await openGame('', { viewport: { width: 400, height: 700 } });
    await game.play('4');
    await game.press('cancel');
    const { x, y } = await (await game.page.$(game.part('close-button'))).clickablePoint();
    await game.page.mouse.click(x, y);
    await game.still();
    await game.page.mouse.down({ clickCount: 2 });
    await game.page.mouse.up({ clickCount: 2 });
    expect(await game.moves()).toBe('4');
    await game.page.mouse.click(x, y);
    expect(await game.moves()).toHaveLength(2);
  });
});
