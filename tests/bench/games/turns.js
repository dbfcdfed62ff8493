import { setTimeout as sleep } from 'node:timers/promises';
import { lab, openGame } from '../../support/browser.js';
import { launch } from '../../support/scorm.js';
import { PLAYERS } from './players.js';

export const THROTTLE = 4;
export const VIEWPORT = { width: 800, height: 700 };
const PRESSES_A_TURN = 20;

/** Opens an element on a device of its own: in a plain page, or two frames down in a SCORM package. */
export async function openPlayer(tag, { scorm = false } = {}) {
  const { options = {}, body, begin } = PLAYERS[tag];
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  const device = await lab.newDevice();
  const game = scorm
    ? (await launch('1.2', { tag, query: new URLSearchParams(options), device })).game
    : await openGame(attributes.join(' '), { tag, viewport: VIEWPORT, body, device });
  await begin?.(game);
  await game.frame.evaluate(() => {
    window.presses = 0;
    addEventListener('pointerup', () => window.presses++, true);
  });
  return { name: scorm ? `${tag}, in SCORM` : tag, tag, game };
}

/** The elements take turns, so that a slow spell of the machine falls on all of them. */
export async function takeTurns(players, presses, measure) {
  for (let first = 0; first < presses; first += PRESSES_A_TURN) {
    for (const player of players) {
      const { game, tag } = player;
      await game.page.emulateCPUThrottling(THROTTLE);
      for (let turn = first; turn < Math.min(presses, first + PRESSES_A_TURN); turn++) {
        await measure(await PLAYERS[tag].aim(game, turn), player);
      }
      // Throttling keeps a core busy, and what is still moving would weigh on the next element.
      await game.page.emulateCPUThrottling(null);
      await sleep(1500);
    }
  }
  for (const { name, game } of players) {
    const arrived = await game.frame.evaluate('presses');
    if (arrived !== presses) throw new Error(`Only ${arrived} of ${presses} presses reached ${name}.`);
  }
}

/** A new browser window is busy with its own start-up for a moment. */
export function untilWindowsRest() {
  return sleep(3000);
}
