import { setTimeout as sleep } from 'node:timers/promises';
import { TIE } from '../support/games.js';

async function clickOn(game, selector, index = 0) {
  const middle = ({ shadowRoot }, selector, index) => {
    const { x, y, width, height } = shadowRoot.querySelectorAll(selector)[index].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const point = await game.run(middle, selector, index);
  // As a hand does it: arrive, press, let go.
  await game.page.mouse.move(...point);
  await sleep(80);
  await game.page.mouse.down();
  await sleep(60);
  await game.page.mouse.up();
}

/** How the benchmark presses each game: one real press a call. */
export const PLAYERS = {
  // The least that this machine and browser take: one button that changes its own text.
  'bare-button': {
    body: `<bare-button><template shadowrootmode="open"><button part="frame" onclick="this.textContent++">0</button></template></bare-button>`,
    press: (game) => clickOn(game, 'button'),
  },
  'four-strength': {
    async press(game) {
      const { status, moves } = await game.state();
      if (status === 'playing') await clickOn(game, '[part=cell]', TIE[moves.length] - 1);
      else await clickOn(game, '[part~=new-game-button]');
    },
  },
  'kick-shot': {
    attributes: 'half-turns="100" seed="1"',
    begin: (game) => game.press('play'),
    async press(game) {
      // Any sooner would be a double-click.
      await sleep(200);
      await clickOn(game, '[part~=turn-button]');
    },
  },
  'match-battle': {
    attributes: 'seed="1"',
    async press(game, turn) {
      if ((await game.state()).status !== 'playing') await game.call('newGame');
      await clickOn(game, '[part=cell]', (((turn >> 1) * 7) % 25) + (turn % 2) * 5);
    },
  },
  // Each press is a drag.
  'battle-tans': {
    attributes: 'puzzle="cat"',
    async press(game, turn) {
      const { x, y, width } = await game.run(({ shadowRoot }) =>
        shadowRoot.querySelector('[part=board]').getBoundingClientRect().toJSON(),
      );
      const at = (across, down) => [x + (across * width) / 12, y + (down * width) / 12];
      const pose = (await game.state()).poses[turn % 7];
      await game.page.mouse.move(...at(pose.x, pose.y));
      await game.page.mouse.down();
      await game.page.mouse.move(...at(2 + ((turn * 3) % 8), 2 + ((turn * 2) % 5)), { steps: 8 });
      await game.page.mouse.up();
    },
  },
};
