// Photographs every screen of the built games, and writes one sheet for each game, size and look.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { lab, newTab } from '../support/browser.js';
import { TOURS } from '../support/screens.js';
import { htmlPage } from '../support/server.js';
import { photograph } from './photograph.js';
import { LOOKS, tour } from './tour.js';

const FOLDER = 'contact-sheet';
const SHEET_WIDTH = 2040;
/** A larger screen is scaled down to this. */
const WIDEST_PICTURE = 640;

const CHOICES = {
  game: Object.keys(TOURS),
  screen: [...new Set(Object.values(TOURS).flatMap((tours) => tours.flatMap(({ screens }) => Object.keys(screens))))],
  size: ['320x568', '740x340', '650x666', '1024x700', '1280x800', '3840x2160'],
  look: Object.keys(LOOKS),
};

const USAGE = `Usage: npm run contact-sheet -- [options]
Each option takes a list with commas, and defaults to all of these. --size takes any other size too.
${Object.entries(CHOICES)
  .map(([option, values]) => `  --${option} ${values}`)
  .join('\n')}`;

function readChoices() {
  const options = Object.fromEntries(Object.keys(CHOICES).map((option) => [option, { type: 'string' }]));
  const chosen = { ...CHOICES };
  for (const [option, list] of Object.entries(parseArgs({ options }).values)) {
    chosen[option] = list.split(',');
    const isKnown = (value) =>
      option === 'size' ? /^[1-9]\d*x[1-9]\d*$/.test(value) : CHOICES[option].includes(value);
    const unknown = chosen[option].find((value) => !isKnown(value));
    if (unknown !== undefined) throw new Error(`--${option} cannot be "${unknown}".`);
  }
  return chosen;
}

async function figureOf(screen, game) {
  const picture = await photograph(game, WIDEST_PICTURE);
  return `<figure><figcaption>${screen}</figcaption><img src="data:image/png;base64,${picture}"></figure>`;
}

async function writeSheet(name, figures) {
  const page = await newTab({ viewport: { width: SHEET_WIDTH, height: 100 } });
  const head = `<style>
    body { background: #4b5166; color: #fff; font: 18px system-ui }
    figure { display: inline-block; margin: 6px; vertical-align: top }
  </style>`;
  await page.setContent(htmlPage(`<h1>${name}</h1>${figures.join('')}`, { head }));
  await page.screenshot({ path: `${FOLDER}/${name}.png`, fullPage: true });
  console.log(`${FOLDER}/${name}.png`);
}

async function writeSheets(chosen) {
  const wanted = (screen) => chosen.screen.includes(screen);
  const sheets = chosen.game.flatMap((tag) =>
    chosen.size.flatMap((size) => chosen.look.map((look) => [tag, size, look])),
  );
  const index = [];
  for (const [tag, size, look] of sheets) {
    const [width, height] = size.split('x').map(Number);
    const figures = [];
    await tour(tag, { size: { width, height }, look: LOOKS[look], wanted }, async (screen, game) =>
      figures.push(await figureOf(screen, game)),
    );
    if (!figures.length) continue;
    const name = `${tag}-${size}-${look}`;
    await writeSheet(name, figures);
    index.push(`<img src="${name}.png" alt="${name}" loading="lazy" width="100%">`);
    for (const crash of await lab.reset()) console.error(`${name} threw: ${crash}`);
  }
  writeFileSync(`${FOLDER}/index.html`, htmlPage(index.join('\n')));
  console.log(`${FOLDER}/index.html shows them all.`);
}

let chosen;
try {
  chosen = readChoices();
} catch ({ message }) {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
await lab.start();
await writeSheets(chosen).finally(() => lab.stop());
