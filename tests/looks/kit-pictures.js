// Photographs the whiteboard and the report for docs/kit.md.
import { importSource } from '../bench/source.js';
import { newTab } from '../support/browser.js';
import { startServer } from '../support/server.js';

const { printHandIn, randomFrom } = await importSource('games/four-strength/hand-in/code', 'core/random');

/** Six pictures on one tablet, four weeks into the unit, with results by chance. */
function sampleHandIn() {
  const random = randomFrom(4);
  const evidence = (skill) => [skill < 4 ? 1 + Math.floor(5 * Math.sqrt(random())) : 0, skill < 4 ? 5 : 0, 0, 0];
  const pupils = [1, 2, 3, 4, 5, 6].map((who) => ({
    who,
    evidence: [0, 1, 2, 3, 4, 5].map(evidence),
    lessons: [],
    stuck: [],
    results: Array(12).fill([]),
    ownResults: [],
  }));
  return printHandIn({ device: 4821, sequence: 1, day: 20_830, own: [], pupils });
}

export async function photographKit() {
  const site = await startServer('site');
  const page = await newTab({ viewport: { width: 1100, height: 680, deviceScaleFactor: 0.7 } });
  await page.goto(`${site.origin}/whiteboard.html?position=44553`);
  await page.click('#threats');
  await (await page.$('#stage')).screenshot({ path: 'docs/pictures/whiteboard.png' });
  await page.goto(`${site.origin}/report.html#${sampleHandIn()}`);
  await (await page.$('#grid')).screenshot({ path: 'docs/pictures/report.png' });
  await site.close();
}
