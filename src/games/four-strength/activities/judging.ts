// What the moves of the saved game add to My progress and Today's five.
import type { Chance } from '../coach/chance';
import { withMoveAt } from '../coach/game-evidence';
import { withMissed } from '../daily/day';
import type { Intent, Snapshot, Task, UnjudgedMove, Update } from '../types';

/** Once the coin has landed, so that looking for a chance never delays it. */
const JUDGE_AFTER_MS = 900;

export function judgingTasks(unjudged: UnjudgedMove[]): Task[] {
  if (!unjudged.length) return [];
  const search: Task['search'] = { name: 'chances', args: [unjudged.map(({ position }) => position)] };
  // Most moves had no chance to take, and leave the save alone.
  const message = (chances: (Chance | undefined)[]): Intent =>
    chances.some(Boolean) ? { type: 'judge', chances } : { type: 'judge', chances, fleeting: true };
  return [{ key: `judge ${unjudged.length}`, delay: JUDGE_AFTER_MS, search, message }];
}

/** Between two friends nobody knows which side is hers, so those moves are no evidence. A missed chance is still kept. */
export function judge({ ui, rows }: Snapshot, chances: (Chance | undefined)[]): Update {
  const judged = ui.unjudged.reduce((before, { position, moment, column, helped, alone }, index) => {
    const chance = chances[index];
    if (!chance) return before;
    const counted = alone ? withMoveAt(before, moment, chance, column, helped) : before;
    return chance.answers.includes(column) ? counted : withMissed(counted, position, alone);
  }, rows);
  return { rows: judged, ui: { ...ui, unjudged: [] } };
}
