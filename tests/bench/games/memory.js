import { setTimeout as sleep } from 'node:timers/promises';
import { openGame } from '../../support/browser.js';

export async function memory() {
  const game = await openGame();
  const client = await game.page.createCDPSession();
  const rows = [];
  for (const [from, to] of [
    [0, 100],
    [100, 1000],
    [1000, 1500],
  ]) {
    await game.run(async (element, games) => {
      for (let n = 0; n < games; n++) {
        await element.newGame();
        for (const column of [1, 1, 2, 2, 3, 3, 4]) await element.play(column);
        await new Promise(requestAnimationFrame);
      }
      // The test page's own record of events is not the game's memory.
      window.events.length = 0;
    }, to - from);
    await sleep(3000);
    await client.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await game.page.metrics();
    const stored = await game.page.evaluate(() => Object.entries(localStorage).flat().join('').length);
    rows.push({
      'After game': to,
      'Heap, kB': Math.round(JSHeapUsedSize / 1000),
      'DOM nodes': Nodes,
      Listeners: JSEventListeners,
      'Stored characters': stored,
    });
  }
  return rows;
}
