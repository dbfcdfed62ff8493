// Draws every tangram figure as a silhouette, set by set, for the Battle Tans page.
import { importSource } from '../bench/source.js';
import { newTab } from '../support/browser.js';
import { htmlPage } from '../support/server.js';

export async function photographFigures() {
  const { FIGURE_SETS, figureOf, pathThrough, polygonsOf } = await importSource(
    ...['figure-sets', 'figures', 'pieces'].map((name) => `games/battle-tans/model/${name}`),
  );
  const silhouettes = FIGURE_SETS.flatMap(pathThrough).map((id) => {
    const path = polygonsOf(figureOf(id)).map((polygon) => `M${polygon.flat()}z`);
    return `<svg viewBox="2.5 1 7 7" width="70" overflow="visible"><path d="${path.join('')}" fill="#1b2350"/></svg>`;
  });
  const page = await newTab({ viewport: { width: 1000, height: 100 } });
  await page.setContent(htmlPage(silhouettes.join('')));
  await page.screenshot({ path: 'docs/figures.png', fullPage: true });
}
