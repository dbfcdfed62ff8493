import { TIE } from '../support/games.js';

async function clickOn(game, selector, index = 0) {
  const middle = ({ shadowRoot }, selector, index) => {
    const { x, y, width, height } = shadowRoot.querySelectorAll(selector)[index].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  await game.page.mouse.click(...(await game.run(middle, selector, index)));
}

/** How the benchmark presses each game: one real press a call. */
export const PLAYERS = {
  'four-strength': {
    async press(game) {
      const { status, moves } = await game.state();
      if (status === 'playing') await clickOn(game, '[part=cell]', TIE[moves.length] - 1);
      else await clickOn(game, '[part~=new-game-button]');
    },
  },
};
