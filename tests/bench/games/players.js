import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIE } from '../../support/games.js';

export const BARE_BOARD = 'bare-board';

/** Runs in the game's frame: where a part is in the whole window. */
function boxOf({ shadowRoot }, selector, index) {
  const box = shadowRoot.querySelectorAll(selector)[index].getBoundingClientRect();
  for (let inner = window; inner.frameElement; inner = inner.parent) {
    const frame = inner.frameElement.getBoundingClientRect();
    box.x += frame.x + inner.frameElement.clientLeft;
    box.y += frame.y + inner.frameElement.clientTop;
  }
  return box.toJSON();
}

async function clickOn(game, selector, index = 0) {
  const { x, y, width, height } = await game.run(boxOf, selector, index);
  const { mouse } = game.page;
  // As a hand does it: arrive, press, let go.
  return async () => {
    await mouse.move(x + width / 2, y + height / 2);
    await sleep(80);
    await mouse.down();
    await sleep(60);
    await mouse.up();
  };
}

/**
 * How the benchmark plays each game. `aim` reads the page, and returns one real press that reads
 * nothing, so that the benchmark's own work is not measured.
 */
export const PLAYERS = {
  [BARE_BOARD]: {
    body: readFileSync(new URL('bare-board.html', import.meta.url), 'utf8'),
    aim: (game, turn) => clickOn(game, '[part=cell]', TIE[turn % TIE.length] - 1),
  },
  'four-strength': {
    async aim(game) {
      const { status, moves } = await game.state();
      return status === 'playing'
        ? clickOn(game, '[part=cell]', TIE[moves.length] - 1)
        : clickOn(game, '[part~=new-game-button]');
    },
  },
  'kick-shot': {
    options: { 'half-turns': 100, seed: 1 },
    begin: (game) => game.press('play'),
    async aim(game) {
      // Any sooner would be a double-click.
      await sleep(200);
      return clickOn(game, '[part~=turn-button]');
    },
  },
  'match-battle': {
    options: { seed: 1 },
    async aim(game, turn) {
      if ((await game.state()).status !== 'playing') await game.call('newGame');
      return clickOn(game, '[part=cell]', (((turn >> 1) * 7) % 25) + (turn % 2) * 5);
    },
  },
  // Each press is a drag.
  'battle-tans': {
    options: { puzzle: 'cat' },
    async aim(game, turn) {
      const { x, y, width } = await game.run(boxOf, '[part=board]', 0);
      const at = (across, down) => [x + (across * width) / 12, y + (down * width) / 12];
      const pose = (await game.state()).poses[turn % 7];
      const { mouse } = game.page;
      return async () => {
        await mouse.move(...at(pose.x, pose.y));
        await mouse.down();
        await mouse.move(...at(2 + ((turn * 3) % 8), 2 + ((turn * 2) % 5)), { steps: 8 });
        await mouse.up();
      };
    },
  },
};
