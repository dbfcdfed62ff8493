import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../measure.js';
import { BARE_BOARD } from './players.js';
import { openPlayer, takeTurns, untilWindowsRest } from './turns.js';

/** Long enough for a coin to land, and for its move to be judged. */
const SETTLE_MS = 1200;

/** All that the main thread does from the hover until the work that the press put off is done. */
export async function mainThread({ games, presses = 40 }) {
  const players = [];
  for (const tag of [BARE_BOARD, ...games]) players.push({ ...(await openPlayer(tag)), samples: [] });
  await untilWindowsRest();
  await takeTurns(players, presses, async (press, { game, samples }) => {
    const before = await game.page.metrics();
    await press();
    await sleep(SETTLE_MS);
    const after = await game.page.metrics();
    samples.push((metric) => after[metric] - before[metric]);
  });

  const mean = ({ samples }, metric) => samples.reduce((sum, spent) => sum + spent(metric), 0) / samples.length;
  const ms = (seconds) => (seconds * 1000).toFixed(1);
  return players.map((player) => ({
    Element: player.name,
    Presses: presses,
    'Main thread, mean ms': ms(mean(player, 'TaskDuration')),
    Ratio: (mean(player, 'TaskDuration') / mean(players[0], 'TaskDuration')).toFixed(2),
    'Median, ms': ms(
      percentile(
        player.samples.map((spent) => spent('TaskDuration')),
        0.5,
      ),
    ),
    'Script, ms': ms(mean(player, 'ScriptDuration')),
    'Style, ms': ms(mean(player, 'RecalcStyleDuration')),
    'Style passes': mean(player, 'RecalcStyleCount').toFixed(1),
    'Layout, ms': ms(mean(player, 'LayoutDuration')),
    Layouts: mean(player, 'LayoutCount').toFixed(1),
  }));
}
