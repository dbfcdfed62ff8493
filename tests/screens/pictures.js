// Photographs the built games for the README (PNG) and the site's front page (WebP).
import { mkdirSync, writeFileSync } from 'node:fs';
import { lab } from '../support/browser.js';
import { photographFigures } from './figure-sheet.js';
import { photographKit } from './kit-pictures.js';
import { photograph } from './photograph.js';
import { openInBox } from './tour.js';

const SIZE = { width: 780, height: 520 };
const WIDTH = 420;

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
    writeFileSync(`docs/pictures/${tag}.png`, await photograph(game, WIDTH), 'base64');
    writeFileSync(`www/pictures/${tag}.webp`, await photograph(game, WIDTH, 'image/webp'), 'base64');
  }
  await photographKit();
  await photographFigures();
} finally {
  await lab.stop();
}
