// Photographs the built games for the README (PNG) and the site's front page (WebP).
import { mkdirSync } from 'node:fs';
import { lab } from '../support/browser.js';
import { openInBox } from './tour.js';

const SIZE = { width: 780, height: 520 };
const clip = { x: 0, y: 0, ...SIZE, scale: 480 / SIZE.width };
const framing = { clip, captureBeyondViewport: false };

const POSES = {
  'four-strength': ['opponent="computer" level="2" position="44533256"', async () => {}],
  'kick-shot': [
    'mode="junior" seed="3"',
    async (game) => {
      await game.press('play');
      await game.play(['roll']);
    },
  ],
  'match-battle': ['seed="3" boss="dragon"', async () => {}],
  'battle-tans': [
    'no-timer puzzle="cat"',
    async (game) => {
      for (let hints = 0; hints < 4; hints++) await game.press('hint');
    },
  ],
};

for (const folder of ['docs/pictures', 'www/pictures']) mkdirSync(folder, { recursive: true });
await lab.start();
try {
  for (const [tag, [attributes, pose]] of Object.entries(POSES)) {
    const game = await openInBox(tag, attributes, SIZE);
    await pose(game);
    await game.page.mouse.move(0, 0);
    await game.still();
    await game.page.screenshot({ path: `docs/pictures/${tag}.png`, omitBackground: true, ...framing });
    await game.page.screenshot({ path: `www/pictures/${tag}.webp`, quality: 80, ...framing });
  }
} finally {
  await lab.stop();
}
