import { openGame } from '../../support/browser';
import { NO_SCORES, WIN_ACROSS } from '../../support/games';

test('events tell of readiness, each move and the end, and a restored save fires only fs-ready', async () => {
  const game = await openGame();
  await game.page.waitForFunction('events.length');
  await game.play(WIN_ACROSS);
  const end = {
    game: 'four-strength',
    status: 'won',
    rules: 'straight',
    moves: WIN_ACROSS,
    turn: null,
    winner: 1,
    legalMoves: [],
  };
  const events = await game.page.evaluate('events');
  expect(events.map(({ type }) => type).filter((type) => type !== 'fs-progress')).toEqual([
    'fs-ready',
    ...Array(7).fill('fs-move'),
    'fs-game-end',
  ]);
  expect((await game.events('fs-move')).at(-1)).toEqual({ type: 'fs-move', player: 1, column: 4, row: 1, ...end });
  expect(await game.events('fs-game-end')).toEqual([{ type: 'fs-game-end', ...end }]);

  await game.reload();
  await game.page.waitForFunction('events.length');
  expect([await game.events('fs-ready'), await game.events('fs-move'), await game.events('fs-game-end')]).toEqual([
    [{ type: 'fs-ready', ...end }],
    [],
    [],
  ]);
});

test('a refused call rejects with a coded error, and changes nothing', async () => {
  const game = await openGame();
  expect(await game.refusal('cancelGame')).toMatchObject({ isError: true, code: 'nothing-to-cancel' });
  await game.play('444444');
  for (const move of [0, 8, 1.5, 'x', '', null, {}, [1], true]) {
    expect(await game.refusal('play', move)).toMatchObject({ isError: true, code: 'invalid-move' });
  }
  expect(await game.refusal('play', 4)).toMatchObject({
    code: 'column-full',
    message: expect.stringContaining('Move 7'),
  });
  await game.call('cancelGame');
  expect([(await game.refusal('play', 1)).code, (await game.refusal('cancelGame')).code]).toEqual([
    'game-over',
    'game-over',
  ]);
  expect(await game.state()).toMatchObject({ status: 'canceled', moves: '444444', turn: null, legalMoves: [] });
});

test('newGame() in mid-game counts as canceled, and on an empty board counts nothing', async () => {
  const game = await openGame();
  await game.play('4');
  await game.call('newGame');
  await game.call('newGame');
  expect(await game.scores()).toEqual({ ...NO_SCORES, canceled: 1 });
  expect(await game.events('fs-game-end')).toMatchObject([{ status: 'canceled', moves: '4' }]);
});

test('a listener may call back into the game, and sees the end counted once', async () => {
  const game = await openGame();
  await game.run((element) => element.addEventListener('fs-game-end', () => element.newGame()));
  await game.play(WIN_ACROSS + '5');
  expect([await game.moves(), await game.scores()]).toEqual(['5', { ...NO_SCORES, player1: 1 }]);
});

test('options are read as people type them', async () => {
  const game = await openGame('rules=“Classic” theme=" DARK " no-settings="False" player-1-name="  Zoë  "');
  expect([(await game.state()).rules, await game.count('settings-button'), await game.text('status')]).toEqual([
    'classic',
    1,
    'Zoë, your turn',
  ]);
  expect([await game.all('[part=frame]', ([frame]) => getComputedStyle(frame).colorScheme), game.page.logs]).toEqual([
    'dark',
    [],
  ]);
});

test('an unknown value falls back, with one warning', async () => {
  const game = await openGame('rules="diagonal"');
  await game.play('44');
  expect((await game.state()).rules).toBe('straight');
  expect(game.page.logs).toEqual([expect.stringMatching(/rules="diagonal".*straight, classic/)]);
});

test('properties may be set before the element is defined, or attached', async () => {
  const body = `<four-strength></four-strength><script>
    Object.assign(document.querySelector('four-strength'), { rules: 'classic', noStorage: true, strings: { turn: 'Go, {name}!' } });
  </script><script src="/four-strength.js"></script>`;
  const game = await openGame('', { body });
  await game.play('4');
  expect([
    (await game.state()).rules,
    await game.text('status'),
    await game.page.evaluate('localStorage.length'),
  ]).toEqual(['classic', 'Go, Player 2!', 0]);
  const loose = () => Object.assign(document.createElement('four-strength'), { rules: 'classic' }).getState();
  expect((await game.page.evaluate(loose)).rules).toBe('classic');
});

test('names stay text', async () => {
  const game = await openGame(`player-1-name="<img src=x> $& {name}"`);
  expect([await game.text('status'), await game.all('img', (found) => found.length)]).toEqual([
    '<img src=x> $& {name}, your turn',
    0,
  ]);
});

test('variables on an ancestor, and parts, style the game', async () => {
  const head = `<style>body { --fs-player-1: rgb(1, 2, 3); --fs-surface: rgb(4, 5, 6); --fs-font: serif; --fs-radius: 3px }
    four-strength::part(help-button) { color: rgb(7, 8, 9) }</style>`;
  const game = await openGame('', { head });
  await game.play('4');
  const style = (selector, name) => game.all(selector, ([node], name) => getComputedStyle(node)[name], name);
  expect(await style('[part~=coin] circle', 'fill')).toBe('rgb(1, 2, 3)');
  expect(await style('[part=frame]', 'backgroundColor')).toBe('rgb(4, 5, 6)');
  expect(await style('button', 'fontFamily')).toBe('serif');
  expect(await style('button', 'borderRadius')).toBe('3px');
  expect(await style('[part~=help-button]', 'color')).toBe('rgb(7, 8, 9)');
});

test('a minus sign is not dropped from a value', async () => {
  const game = await openGame('opponent="computer" computer-plays="-1"');
  expect([(await game.state()).legalMoves.length, game.page.logs]).toEqual([
    7,
    [expect.stringContaining('computer-plays="-1"')],
  ]);
});
