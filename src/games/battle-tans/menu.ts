// What happens between games: choosing puzzles.
import { isRefused } from '../../core/errors';
import { startMatch } from '../../core/match';
import { randomFrom, seedFrom, shuffled } from '../../core/random';
import { tellOfCode } from '../../runtime/codes';
import { backToPlay, withPage } from '../../runtime/frame-state';
import { FIGURE_IDS, readPuzzle } from './model/figures';
import { battleTans, FAST_FIVE } from './model/game';
import { stored } from './table';
import type { Kind, Picker, Snapshot, Update } from './types';

export function stillToPick({ kind, picked }: Picker): number {
  return (kind === 'five' ? FAST_FIVE : 1) - picked.length;
}

export function start(snapshot: Snapshot, puzzles: string[]): Update {
  const match = startMatch(battleTans, snapshot.nextId, { puzzles, timed: snapshot.options.timed });
  // Saving the untouched table starts the clock.
  return { match: stored({ ...snapshot, match }), frame: backToPlay(snapshot.frame), say: ({ status }) => [status] };
}

export function openPicker({ ui, frame }: Snapshot, kind: Kind): Update {
  return {
    ui: { ...ui, picker: { kind, picked: [] } },
    frame: withPage({ ...frame, draft: { text: '' } }, 'pick', 'one-player'),
  };
}

export function togglePick(snapshot: Snapshot, puzzle: string): Update {
  const { ui, t } = snapshot;
  const { kind, picked } = ui.picker;
  const picker = {
    kind,
    picked: picked.includes(puzzle) ? picked.filter((other) => other !== puzzle) : [...picked, puzzle],
  };
  const count = stillToPick(picker);
  return count ? { ui: { ...ui, picker }, say: () => [t('pickMore', { count })] } : start(snapshot, picker.picked);
}

/** Chance chooses whatever the player has not. */
export function surprise(snapshot: Snapshot): Update {
  const { picker } = snapshot.ui;
  const others = shuffled(FIGURE_IDS, randomFrom(seedFrom(snapshot.nextId))).filter(
    (id) => !picker.picked.includes(id),
  );
  return start(snapshot, [...picker.picked, ...others.slice(0, stillToPick(picker))]);
}

export function openCode(snapshot: Snapshot): Update {
  const puzzle = readPuzzle(snapshot.frame.draft.text);
  return isRefused(puzzle) ? tellOfCode(snapshot, puzzle.refused) : start(snapshot, [puzzle]);
}

/** Leaves a friend's puzzle for the title screen. */
export function showMenu(snapshot: Snapshot): Update {
  const { ui, match, nextId } = snapshot;
  return {
    ui: { ...ui, browsing: true },
    emit: { 'fs-menu': {} },
    ...(match.moves.length && { match: startMatch(battleTans, nextId, match.setup) }),
    say: ({ status }) => [status],
  };
}
