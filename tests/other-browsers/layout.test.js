import { GAMES } from '../../scripts/build/games';
import { clickOn, ENGINES, settledBox } from '../support/other-engines';
import { gameMarkup, htmlPage, startServer } from '../support/server';
import { eventually } from '../support/wait';

const ROOT = `document.querySelector('#game').shadowRoot`;
const BOXES = [
  [760, 480],
  [320, 540],
];
/** How a game that has a title screen gets to its board, and that board's part. */
const WAY_IN = {
  'kick-shot': { start: '[part~=play-button]', board: 'pitch' },
  'battle-tans': { attributes: 'puzzle="cat"' },
};

describe.each(ENGINES)('%s', (_, launch) => {
  let browser, server;
  beforeAll(async () => ([browser, server] = await Promise.all([launch(), startServer()])));
  afterAll(() => Promise.all([browser.close(), server.close()]));

  const found = (selector) => `${ROOT}?.querySelector('${selector}')`;
  const boxOf = (selector) => settledBox(browser, found(selector));
  const click = (selector) => clickOn(browser, found(selector));

  describe.each(GAMES.map(({ tag }) => tag))('%s', (tag) => {
    const { start, attributes = '', board = 'board' } = WAY_IN[tag] ?? {};

    async function open(width, height) {
      const style = `position: fixed; top: 0; left: 0; width: ${width}px; height: ${height}px; --fs-motion: 0s`;
      await browser.goto(server.add(htmlPage(gameMarkup(`id="game" no-storage style="${style}" ${attributes}`, tag))));
      if (start) await click(start);
    }

    test.each(BOXES)('in %i×%i, the board is large, and it and every button are in the box', async (width, height) => {
      await open(width, height);
      const box = await boxOf(`[part~=${board}]`);
      const buttons = await browser.evaluate(
        `[...${ROOT}.querySelectorAll('button')].map((button) => button.getBoundingClientRect().toJSON())`,
      );
      const sticksOut = ({ left, top, right, bottom }) =>
        left < -1 || top < -1 || right > width + 1 || bottom > height + 1;
      expect([box, ...buttons].filter(sticksOut)).toEqual([]);
      expect(Math.min(box.width, box.height)).toBeGreaterThan(150);
      expect(box.width * box.height).toBeGreaterThan(0.15 * width * height);
    });

    test('Help takes the focus, keeps it from the game beneath, and gives it back', async () => {
      const focusIsIn = (selector) => browser.evaluate(`!!${ROOT}.activeElement?.closest('${selector}')`);
      await open(...BOXES[0]);
      await click('[part~=help-button]');
      await eventually(() => focusIsIn('[part=dialog]'));
      // Tab comes to the game's own controls first when it comes from the host's page.
      await browser.evaluate(
        `document.body.insertBefore(document.createElement('input'), document.body.firstChild).focus()`,
      );
      await browser.tab();
      await eventually(() => focusIsIn('[part=frame]'));
      expect(await focusIsIn('[part=dialog]')).toBe(true);
      await click('[part~=close-button]');
      await eventually(() => focusIsIn('[part~=help-button]'));
    });
  });
});
