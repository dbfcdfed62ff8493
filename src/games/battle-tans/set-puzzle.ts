// The puzzle that the host set: when it starts, and what the child is told when it does not.
import { startMatch } from '../../core/match';
import { backToPlay } from '../../runtime/frame-state';
import { battleTans } from './model/game';
import { figureName } from './piece-words';
import { isOnTitle, isOver } from './table';
import type { Snapshot, Update } from './types';

function isOtherThanSet({ options, match }: Snapshot): boolean {
  return !!options.puzzles && options.puzzles.join() !== match.setup.puzzles.join();
}

function startSetPuzzle({ options: { puzzles, timed }, nextId }: Snapshot): Update {
  return { match: startMatch(battleTans, nextId, { puzzles: puzzles!, timed }) };
}

/** It waits behind a game that is under way. In a race, the lounge decides what is on the table. */
export function setPuzzleWaits(snapshot: Snapshot): boolean {
  return isOtherThanSet(snapshot) && !isOver(snapshot) && !snapshot.options.room && !snapshot.ui.browsing;
}

/** It should not wait behind an old result. */
export function offerSetPuzzle(snapshot: Snapshot): Update {
  return isOtherThanSet(snapshot) && isOver(snapshot) ? startSetPuzzle(snapshot) : {};
}

/** Another tab may have switched since the question was asked. Its game is then left alone. */
export function switchToSetPuzzle(snapshot: Snapshot): Update {
  return {
    ...(isOtherThanSet(snapshot) && startSetPuzzle(snapshot)),
    frame: backToPlay(snapshot.frame),
    say: ({ status }) => [status],
  };
}

export function noteOnSetPuzzle(snapshot: Snapshot): string | undefined {
  const { t, options, match, ui } = snapshot;
  if (setPuzzleWaits(snapshot)) {
    const [first, ...more] = options.puzzles!;
    return t('puzzleWaits', { name: more.length ? t('five') : figureName(t, first) });
  }
  // Once she has chosen a puzzle or moved a piece, she has read it.
  const untouched = match.id === ui.openedMatch && !Object.keys(ui.drops).length;
  return options.puzzleProblem && (isOnTitle(snapshot) || untouched) ? t(options.puzzleProblem) : undefined;
}
