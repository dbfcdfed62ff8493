// Make a puzzle, and the shelf that keeps what was made.
import { orThrow } from '../../core/errors';
import { backToPlay, withPage } from '../../runtime/frame-state';
import { EMPTY_HAND } from './hand';
import { faultIn, puzzleCode } from './model/figures';
import { withGroups } from './model/groups';
import { gapsIn, pulledTogether } from './model/joining';
import { DRAFT_MARK } from './model/marks';
import { START, type Pose } from './model/pieces';
import { behindSnaps } from './model/settling';
import { draftIn, SHELF_SIZE, shelfIn, withDraft, withShelf } from './model/shelf';
import { pieceName } from './piece-words';
import type { Snapshot, Update } from './types';

function withTable({ ui }: Snapshot, making: Pose[] | undefined): Update {
  return {
    ui: { ...ui, making, note: undefined, gaps: undefined, hand: EMPTY_HAND, drops: {} },
    say: ({ status }) => [status],
  };
}

export function setMaking(snapshot: Snapshot, making: boolean): Update {
  return withTable(snapshot, making ? draftIn(snapshot.rows) : undefined);
}

/** It is offered only once the last shape is on the shelf. */
export function makeAnother(snapshot: Snapshot): Update {
  const rows = withGroups(withDraft(snapshot.rows, START), DRAFT_MARK, []);
  return { ...withTable(snapshot, START), rows, frame: backToPlay(snapshot.frame) };
}

export function showMade({ ui, frame }: Snapshot, code: string, page: 'share' | 'delete'): Update {
  return { ui: { ...ui, madeCode: code }, frame: withPage({ ...frame, draft: { text: '' } }, page) };
}

function refuseShape({ ui, t }: Snapshot, poses: Pose[]): Update {
  const gaps = gapsIn(poses);
  const note = t((!gaps.length && faultIn(poses)) || 'pieces-apart');
  return { ui: { ...ui, note, gaps }, say: () => [note, ...gaps.map(({ piece }) => pieceName(t, piece))] };
}

export function share(snapshot: Snapshot): Update {
  const { ui, rows } = snapshot;
  const making = pulledTogether(ui.making!) ?? pulledTogether(behindSnaps(ui.making!, ui.drops));
  if (!making) return refuseShape(snapshot, ui.making!);
  const code = orThrow(puzzleCode(making));
  const shelf = [...new Set([code, ...shelfIn(rows)])];
  return {
    ...showMade({ ...snapshot, ui: { ...ui, making, note: undefined, gaps: undefined } }, code, 'share'),
    rows: withDraft(shelf.length > SHELF_SIZE ? rows : withShelf(rows, shelf), making),
  };
}

export function deleteMade({ ui, rows, frame }: Snapshot): Update {
  const shelf = shelfIn(rows).filter((code) => code !== ui.madeCode);
  return { rows: withShelf(rows, shelf), frame: backToPlay(frame) };
}
