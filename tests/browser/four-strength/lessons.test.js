import { openGame, PHONE } from '../../support/browser';
import { engine } from '../../support/engine';
import { launch } from '../../support/scorm';
import { eventually } from '../../support/wait';

const threats = (game) => game.all('[part~=threat]', (cells) => cells.map(({ ariaLabel }) => ariaLabel));

test('a lesson is taken by keyboard alone, and every mark is said', async () => {
  const game = await openGame('activity="learn" lesson="fork"');
  const next = async () => {
    await game.tabTo('[part~=next-button]');
    await game.keys('Enter');
  };
  await next();
  expect(await threats(game)).toEqual([
    'Column 2, row 1: empty, you would win here',
    'Column 6, row 1: empty, you would win here',
  ]);
  expect(await game.spoken()).toMatch(
    /^You played column 3, row 1\..*Two ways to win: a trap! Column 2, row 1: you would win here\./,
  );
  await game.keys('Enter', 'Enter', 'Enter', '1', '5');
  expect([await game.note(), await game.count('coin')]).toEqual(['You found both!', 5]);
  await next();
  await game.keys('3', '7');
  await next();
  for (const [trap, ...wins] of ['537', '215', '426']) {
    await game.keys(trap);
    await next();
    const blocked = (await game.moves()).at(-1);
    await game.keys(wins.find((column) => column !== blocked));
    if (trap !== '4') await next();
  }
  expect(await game.text('status')).toBe('Lesson finished!');
});

test('a double-click on Next skips no step', async () => {
  const game = await openGame('lesson="fork"');
  await game.page.click(game.part('next-button'), { count: 2 });
  expect(await game.note()).toContain('Two ways to win: a trap!');
});

test('in a puzzle the child has the stars whichever side is to move, and getState() names the real side', async () => {
  const game = await openGame('activity="puzzles" puzzles="17273"', { viewport: PHONE });
  expect([await game.count('player-1'), await game.count('player-2'), (await game.state()).turn]).toEqual([2, 3, 2]);
  expect(await game.note()).toBe('You have the stars. Stop Max from winning.');
  await game.clickColumns('1', { touch: true });
  expect(await threats(game)).toEqual(['Column 4, row 1: empty, Max would win here']);
});

test('a finished lesson reaches SCORM, through a visit that ended half-way', async () => {
  const query = 'activity=learn&lesson=block';
  const first = await launch('1.2', { query });
  for (let step = 0; step < 3; step++) await first.game.press('next');
  const halfWay = await first.close();
  expect(halfWay.status).toBe('incomplete');

  const { game, bar, close } = await launch('1.2', { query, saved: halfWay.saved });
  for (const column of '5442') {
    await game.play(column);
    await game.press('next');
  }
  await game.play('3');
  await eventually(async () => (await bar()) === 'Finish 1 lesson: done!');
  expect(await close()).toMatchObject({ status: 'completed', score: '100', objectives: { 0: { id: 'lesson-block' } } });
});

/** Runs in the page: the date is the same wherever and whenever the test runs. */
function fixDate() {
  Date.now = () => new Date(2027, 0, 11, 12).getTime();
}

test("Today's five are made in the page with no request, a reload keeps the puzzle, and tomorrow starts anew", async () => {
  const game = await openGame('', { before: fixDate });
  await game.page.setOfflineMode(true);
  await game.press('puzzles');
  await game.press('daily');
  await game.untilText('You have the stars');
  const moves = await game.moves();
  await game.page.setOfflineMode(false);
  await game.reload();
  await game.set('activity', 'daily');
  expect([await game.text('status'), await game.moves()]).toEqual(['Today’s five: 1 of 5', moves]);
  while ((await game.state()).legalMoves.length) await game.play([engine.hint(await game.moves()).column]);
  await game.press('next');
  await game.untilText('2 of 5');
  await game.page.evaluateOnNewDocument(() => (Date.now = () => new Date(2027, 0, 12, 8).getTime()));
  await game.reload();
  await game.set('activity', 'daily');
  expect(await game.text('status')).toBe('Today’s five: 1 of 5');
});
