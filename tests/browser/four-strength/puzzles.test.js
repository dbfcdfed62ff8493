import { lab, newTab, openGame } from '../../support/browser';
import { engine } from '../../support/engine';
import { NaiveSearch } from '../../support/naive';
import { launch } from '../../support/scorm';
import { startServer } from '../../support/server';
import { eventually } from '../../support/wait';

const firstOf = (skill, rules = 'straight') => engine.puzzles({ rules }).find((puzzle) => puzzle.skill === skill);
const wrongIn = ({ answers }) => [1, 2, 3, 4, 5, 6, 7].find((column) => !answers.includes(column));

async function solveShown(game, rules = 'straight') {
  for (let state = await game.state(); state.legalMoves.length; state = await game.state()) {
    const known = engine.puzzles({ rules }).find(({ moves }) => moves === state.moves);
    if (known?.gifts) await game.play([known.gifts[0]]);
    await game.play([known?.answers.at(-1) ?? engine.hint(state.moves, { rules }).column]);
  }
}

test.each(['straight', 'classic'])('%s: the map leads to each skill, and keeps the stars', async (rules) => {
  const game = await openGame(`rules="${rules}"`);
  for (let rung = 1; rung <= 6; rung++) {
    await game.press('puzzles');
    await game.click(`[part~=skill-button]:nth-child(${rung})`);
    await game.press('skip');
    await solveShown(game, rules);
    expect(await game.text('status')).toBe('Solved! 2 stars');
  }
  await game.reload();
  await game.press('puzzles');
  expect(await game.all('meter', (meters) => meters.map(({ value }) => value))).toEqual([2, 2, 2, 2, 2, 2]);
  expect([await game.violations(), await game.moves(), await game.events('fs-move')]).toEqual([[], '', []]);
});

test('a wrong answer is played out, and a second try earns one star, even after a reload', async () => {
  const puzzle = firstOf('stop-fork');
  const game = await openGame('activity="puzzles" puzzles="Stop Fork"');
  await game.tabTo('[part=cell]');
  await game.keys(String(wrongIn(puzzle)));
  expect(await game.note()).toMatch(/^Not this time/);
  expect(await game.state()).toMatchObject({ status: 'won', winner: 2 - (puzzle.moves.length % 2) });
  await game.reload();
  await solveShown(game);
  expect(await game.text('status')).toBe('Solved! 1 star');
  await game.press('next');
  expect(await game.text('status')).toBe('Stop a trap: 2 of 20');
});

test('in a longer puzzle the computer defends as well as it can', async () => {
  const { answers, moves } = firstOf('win-in-three');
  const game = await openGame('activity="puzzles" puzzles="win-in-three"');
  await game.play([answers[0]]);
  const search = new NaiveSearch(await game.moves(), 'straight');
  expect([search.coins, search.canForce(1), search.canForce(2)]).toEqual([moves.length + 2, false, true]);
});

test("a teacher's positions are played, every right answer is accepted, and a bad one is named", async () => {
  for (const answer of '36') {
    const game = await openGame('no-storage activity="puzzles" puzzles="4 4 5 5; 1122334;\n4-4-5-3"');
    await game.play(answer);
    await solveShown(game);
    await game.press('next');
    await game.untilText('Find a strong move');
    await game.play('4');
    expect(await game.text('status')).toBe('Solved! 2 stars');
    expect(await game.events('fs-error')).toMatchObject([
      { code: 'invalid-puzzle', message: expect.stringContaining('Move 7') },
    ]);
  }
});

test('My progress counts chances with and without hints, prints on one page, and downloads', async () => {
  const body =
    '<p style="height:5000px">The lesson</p><script src="/four-strength.js"></script><four-strength learner="=Zoë" position="17273" opponent="computer" computer-plays="1" level="6"></four-strength>';
  const game = await openGame('', { body });
  await game.play('6');
  await game.untilText('Hoot wins!');
  await game.press('new-game');
  await game.press('hint');
  await game.play('4');
  await game.press('scores');
  await game.press('progress');
  await eventually(async () => (await game.texts('td')).slice(0, 4).join() === ' 0 of 0, 0 of 0, 0 of 1, 1 of 1');
  expect(await game.violations()).toEqual([]);

  await game.page.evaluate(() => {
    window.print = () => (window.printed = true);
    HTMLAnchorElement.prototype.click = function () {
      window.file = this.href;
    };
  });
  await game.press('download');
  const csv = await game.page.evaluate(async () =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(await (await fetch(window.file)).arrayBuffer()),
  );
  expect(csv.split('\r\n')).toMatchObject({
    length: 8,
    0: expect.stringMatching(/^\ufeff"Name","Skill"/),
    2: `"'=Zoë","Block",0,1,1,1`,
  });

  await game.press('print');
  const pdf = Buffer.from(await game.page.pdf()).toString('latin1');
  expect([await game.page.evaluate('printed'), pdf.match(/\/Type\s*\/Page\b/g).length]).toEqual([true, 1]);
  expect(
    await game.page.evaluate(() => [document.querySelector('fs-print'), document.adoptedStyleSheets.length]),
  ).toEqual([null, 0]);
});

test.each(['1.2', '2004'])(
  'SCORM %s gets the share solved at the first try, and an objective a skill',
  async (version) => {
    const query = 'activity=puzzles&goal=puzzles&goal-count=2&puzzles=win;block';
    const first = await launch(version, { query });
    await solveShown(first.game);
    await eventually(async () => (await first.bar()).includes('1 of 2'));
    const { saved } = await first.close();

    const { game, close, bar } = await launch(version, { query, saved });
    await game.press('puzzles');
    await game.click('[part~=skill-button]:nth-child(2)');
    await game.press('skip');
    await game.press('hint');
    await solveShown(game);
    await eventually(async () => (await bar()).includes('done'));
    const visit = await close();
    expect(visit).toMatchObject({ status: 'completed', score: '50' });
    expect(Object.values(visit.objectives).map(({ id, score }) => [id, score.raw])).toEqual([
      ['win', '100'],
      ['block', '0'],
    ]);
  },
);

test('in SCORM an objective follows the share down, and a pupil who is done with no first try has 0', async () => {
  const missThenSolve = async (game) => {
    const { moves } = await game.state();
    await game.play([wrongIn(engine.puzzles().find((puzzle) => puzzle.moves === moves))]);
    await game.press('retry');
    await solveShown(game);
  };
  const mixed = await launch('2004', { query: 'activity=puzzles&goal=puzzles&goal-count=2&puzzles=win' });
  await solveShown(mixed.game);
  await mixed.game.press('next');
  await missThenSolve(mixed.game);
  expect(await mixed.close()).toMatchObject({ score: '50', objectives: { 0: { id: 'win', score: { raw: '50' } } } });

  const missed = await launch('1.2', { query: 'activity=puzzles&goal=puzzles' });
  await missThenSolve(missed.game);
  expect(await missed.close()).toMatchObject({ status: 'completed', score: '0' });
});

test('a puzzle activity resumes at its puzzle, keeps its rules, and says when all are solved', async () => {
  const game = await openGame('activity="puzzles" goal="puzzles"');
  await game.press('puzzles');
  await game.click('[part~=skill-button]:nth-child(4)');
  await game.reload();
  expect(await game.text('status')).toBe('Set a trap');
  await game.press('settings');
  expect(await game.texts('legend')).toEqual(['Sound']);

  const own = await openGame('no-storage activity="puzzles" puzzles="112233"');
  await own.play('4');
  expect(await own.note()).toBe('That makes four! You solved them all!');
});

test('a teacher builds a position by playing it, sees its answer, and gets a link to it', async () => {
  const site = await startServer('site');
  const page = await newTab({ viewport: { width: 1200, height: 1600 } });
  await page.goto(`${site.origin}/teacher.html`);
  await page.select('[name=activity]', 'puzzles');
  await page.click('[value=classroom]');
  await page.click('#fields .fields summary');
  await page.focus('fs-board [tabindex="0"]');
  await page.keyboard.type('4455');
  await page.click('#add-position');
  await page.waitForFunction(`answers.innerText.includes('Set a trap: column 3 or 6')`);
  const link = await page.$eval('#output', ({ value }) => value);
  await page.type('#positions', '\n1 1 1 1 1 1 1');
  expect(await page.$eval('#option-warnings', ({ innerText }) => innerText)).toContain('Move 7');
  expect(await page.$eval('#copy', ({ disabled }) => disabled)).toBe(true);
  expect(await (await openGame('', { url: link, device: await lab.newDevice() })).moves()).toBe('4455');
  await site.close();
});

test('with puzzles alone, Settings offers nothing that only a game uses', async () => {
  const game = await openGame('activity="puzzles" opponent="computer"');
  await game.press('settings');
  expect(await game.texts('legend')).toEqual(['Rules', 'Sound']);
});
