import { pathToFileURL } from 'node:url';
import { openGame } from '../../support/browser';
import { Driver } from '../../support/driver';
import { engine } from '../../support/engine';
import { NO_SCORES } from '../../support/games';
import { gameMarkup } from '../../support/server';

const KEY = 'four-strength:["default",""]';

function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.workers.push(this);
      this.addEventListener('message', ({ data }) => data && (this.answered = true));
    }
  };
}
const answered = (game) => game.page.evaluate(() => window.workers.map((worker) => !!worker.answered));

async function openSaved(moves, setup, attributes, scores) {
  const game = await openGame(attributes);
  const items = { [`${KEY}:match`]: JSON.stringify({ format: 1, id: 'a', setup, moves: [...moves].map(Number) }) };
  if (scores) items[`${KEY}:scores`] = JSON.stringify({ format: 1, counted: [], ...scores });
  await game.page.evaluate((items) => Object.assign(localStorage, items), items);
  await game.reload();
  return game;
}

test('the computer replies from one shared worker, started on first need, and the child must wait', async () => {
  const body = `${gameMarkup('opponent="Computer"')}<four-strength id="b" opponent="computer" level="6" no-storage></four-strength>`;
  const game = await openGame('', { body, before: watchWorkers });
  expect(await answered(game)).toEqual([]);
  const whileThinking = await game.run(async (element) => {
    await element.play(4);
    return [(await element.getState()).legalMoves, await element.play(4).catch(({ code }) => code)];
  });
  expect(whileThinking).toEqual([[], 'not-your-turn']);
  const other = new Driver(game.page, '#b');
  await other.play('4');
  await Promise.all([game.untilMoves(2), other.untilMoves(2)]);
  expect([await answered(game), await game.spoken()]).toEqual([
    [true],
    expect.stringMatching(/^Hop played column \d.*Player 1, your turn/),
  ]);
});

test.each([
  ['a CSP that forbids workers', { headers: { 'content-security-policy': "default-src 'self'" } }],
  ['Trusted Types', { headers: { 'content-security-policy': "require-trusted-types-for 'script'" } }],
  ['a worker that stays silent', { before: () => (Worker.prototype.postMessage = () => {}) }],
  ['file://', { url: `${pathToFileURL('dist/embed/four-strength.html')}?opponent=computer&level=5` }],
])("with %s it plays the engine's own move", async (_, options) => {
  const game = await openGame('opponent="computer" level="5"', options);
  await game.play('3');
  await game.untilMoves(2);
  const { id } = JSON.parse(await game.page.evaluate((key) => localStorage[key], `${KEY}:match`));
  expect(await game.moves()).toBe(`3${engine.chooseMove('3', { level: 5, seed: id })}`);
});

test('a worker that dies is replaced', async () => {
  const game = await openGame('opponent="computer"', { before: watchWorkers });
  await game.play('4');
  await game.untilMoves(2);
  await game.page.evaluate('workers[0].terminate()');
  await game.play('4');
  await game.untilMoves(4);
  expect(await answered(game)).toEqual([true, true]);
});

test.each([
  ['cancel', (element) => element.cancelGame(), '4'],
  ['new game', (element) => element.newGame(), ''],
  ['detach', (element) => element.remove(), '4'],
  ['a change of learner', (element) => (element.learner = 'other'), ''],
])('%s during thought plays no stale move', async (_, interrupt, moves) => {
  // A second game starts thinking later, so once it has replied the first would have too.
  const body = `${gameMarkup('opponent="computer"')}<four-strength id="b" opponent="computer" no-storage></four-strength>`;
  const game = await openGame('', { body });
  await game.page.evaluate(
    `(async () => { window.first = document.querySelector('four-strength'); await first.play(4); (${interrupt})(first); })()`,
  );
  const later = new Driver(game.page, '#b');
  await later.play('1');
  await later.untilMoves(2);
  expect(await game.page.evaluate('first.getState()')).toMatchObject({ moves });
});

test('a reload during thought gets the reply, and two tabs get one between them', async () => {
  const game = await openSaved('4', { rules: 'straight', computer: 2, level: 2 }, 'opponent="computer"');
  await game.untilMoves(2);
  const other = await openGame('opponent="computer"');
  await other.play('4');
  await Promise.all([game.untilMoves(4), other.untilMoves(4)]);
  const players = async (tab) => (await tab.events('fs-move')).map(({ player }) => player);
  expect([await players(game), await players(other), await game.moves()]).toEqual([[2], [1, 2], await other.moves()]);
});

test('Settings chooses the computer, the level and who starts, even after its opening coin', async () => {
  const game = await openGame();
  await game.press('settings');
  await game.choose('opponent', 'computer');
  await game.choose('computer-plays', '1');
  await game.untilMoves(1);
  await game.choose('level', '6');
  expect([await game.violations(), await game.layoutFaults()]).toEqual([[], []]);
  await game.untilMoves(1);
  expect([await game.spoken(), await game.scores()]).toEqual([expect.stringMatching(/^Hoot played/), NO_SCORES]);
});

test('a third win in a row suggests the next level, and Scores shows the record under its four lines', async () => {
  const scores = { totals: { player1: 2, won2: 2, lost1: 1 }, streak: ['won2', 2] };
  const game = await openSaved('112233', { rules: 'straight', computer: 2, level: 2 }, 'opponent="computer"', scores);
  await game.play('4');
  expect(await game.note()).toBe('You keep winning! Ready for Mimi?');
  await game.press('scores');
  expect(await game.texts('li')).toEqual([
    'Games won by Player 1: 3',
    'Games won by Player 2: 0',
    'Number of times the game was a tie: 0',
    'Number of times the game was canceled: 0',
    '1 Pip: won 0, lost 1, tied 0',
    '2 Hop: won 3, lost 0, tied 0',
  ]);
  await game.press('close');
  await game.press('level');
  await game.play('4');
  await game.untilMoves(2);
  expect(await game.spoken()).toMatch(/^Mimi played/);
});

test('a third loss in a row suggests an easier level, and is no win toward the goal', async () => {
  const game = await openSaved(
    '1212127',
    { rules: 'straight', computer: 2, level: 4 },
    'opponent="computer" level="4" goal="win"',
    { totals: {}, streak: ['lost4', 2] },
  );
  await game.untilMoves(8);
  expect([await game.text('status'), await game.note()]).toEqual([
    'Bruno wins!',
    'That was tough. Try a game with Mimi?',
  ]);
  expect((await game.events('fs-progress')).map(({ done }) => done)).toEqual([0]);
});
