import { WIN_UP_FOR_TWO } from '../support/games';
import { clickOn, ENGINES } from '../support/other-engines';
import { gameMarkup, htmlPage, startServer } from '../support/server';
import { eventually } from '../support/wait';

const GAME = `document.querySelector('four-strength')`;
const parts = (name) => `${GAME}.shadowRoot.querySelectorAll('[part~=${name}]')`;

describe.each(ENGINES)('%s', (_, launch) => {
  let browser, server;
  beforeAll(async () => ([browser, server] = await Promise.all([launch(), startServer()])));
  afterAll(() => Promise.all([browser.close(), server.close()]));

  const untilCoins = (count) =>
    eventually(() => browser.evaluate(`${parts('cell')}.length && ${parts('coin')}.length === ${count}`));

  const clickColumn = (column) => clickOn(browser, `${parts('cell')}[${column - 1}]`);

  test('a whole game, with a reload', async () => {
    const url = server.add(htmlPage(gameMarkup()));
    for (const [ply, column] of [...WIN_UP_FOR_TWO].entries()) {
      if (ply % 4 === 0) await browser.goto(url);
      await untilCoins(ply);
      await clickColumn(column);
      await untilCoins(ply + 1);
    }
    expect(await browser.evaluate(`${parts('status')}[0].textContent`)).toBe('Player 2 wins!');
    expect(await browser.evaluate(`${GAME}.getScores()`)).toEqual({ player1: 0, player2: 1, ties: 0, canceled: 0 });
  });

  test.each([
    ['in a worker', {}],
    ['under a CSP that forbids workers', { 'content-security-policy': "default-src 'self'" }],
  ])('the computer replies %s', async (_, headers) => {
    await browser.goto(server.add(htmlPage(gameMarkup('no-storage opponent="computer" level="6"')), { headers }));
    await untilCoins(0);
    await clickColumn(4);
    await untilCoins(2);
    expect(await browser.evaluate(`${parts('status')}[0].textContent`)).toBe('Player 1, your turn');
  });
});
