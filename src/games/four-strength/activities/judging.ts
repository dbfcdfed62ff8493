// What the moves of the saved game add to My progress and Today's five.
import type { Chance } from '../coach/chance';
import { withMoveAt } from '../coach/game-evidence';
import { withMissed } from '../daily/day';
import type { Intent, Snapshot, Task, Update } from '../types';

/** Once the coin has landed, so that looking for a chance never delays it. */
const JUDGE_AFTER_MS = 900;

export function chancesNow({ ui, search }: Snapshot): (Chance | undefined)[] {
  return search(
    'chances',
    ui.unjudged.map(({ position }) => position),
  );
}

/** Most moves had no chance to take, and leave the save alone. */
function verdict(chances: (Chance | undefined)[]): Intent {
  return chances.some(Boolean) ? { type: 'judge', chances } : { type: 'judge', chances, fleeting: true };
}

export function judgingTasks(snapshot: Snapshot): Task[] {
  const { unjudged } = snapshot.ui;
  if (!unjudged.length) return [];
  const args = [unjudged.map(({ position }) => position)];
  return [
    { key: `judge ${unjudged.length}`, delay: JUDGE_AFTER_MS, search: { name: 'chances', args }, message: verdict },
  ];
}

/** A chance that she missed is kept for Today's five. */
export function judge({ ui, rows }: Snapshot, chances: (Chance | undefined)[]): Update {
  const judged = ui.unjudged.reduce((before, { position, moment, column, helped }, index) => {
    const chance = chances[index];
    if (!chance) return before;
    const counted = withMoveAt(before, moment, chance, column, helped);
    return chance.answers.includes(column) ? counted : withMissed(counted, position);
  }, rows);
  return { rows: judged, ui: { ...ui, unjudged: [] } };
}
