// Make a puzzle, and the shelf that keeps what was made.
import { orThrow } from '../../core/errors';
import type { Rows } from '../../core/rows';
import { backToPlay, withPage } from '../../runtime/frame-state';
import { EMPTY_HAND } from './hand';
import { faultIn, puzzleCode } from './model/figures';
import { gapsIn } from './model/gaps';
import { withGroups } from './model/groups';
import { shapeMeant } from './model/joining';
import { DRAFT_MARK } from './model/marks';
import { START, type Pose } from './model/pieces';
import { behindSnaps } from './model/settling';
import { draftIn, SHELF_SIZE, shelfIn, withDraft, withShelf } from './model/shelf';
import { pieceName } from './piece-words';
import type { Snapshot, Update } from './types';

function withTable({ ui }: Snapshot, making: Pose[] | undefined, note?: string): Update {
  return {
    ui: { ...ui, making, note, gaps: undefined, hand: EMPTY_HAND, drops: {} },
    say: ({ status }) => [status, note],
  };
}

export function startMaking(snapshot: Snapshot): Update {
  return withTable(snapshot, draftIn(snapshot.rows));
}

function finishedShape({ ui }: Snapshot): Pose[] | undefined {
  return shapeMeant(ui.making!, behindSnaps(ui.making!, ui.drops));
}

/** A full shelf stays as it is. The draft keeps the shape all the same. */
function shelved(rows: Rows, shape: Pose[]): Rows {
  const code = orThrow(puzzleCode(shape));
  const shelf = shelfIn(rows);
  const takesIt = !shelf.includes(code) && shelf.length < SHELF_SIZE;
  return withDraft(takesIt ? withShelf(rows, [code, ...shelf]) : rows, shape);
}

/** A shape that is finished goes on the shelf. Any other waits as the draft. */
export function stopMaking(snapshot: Snapshot): Update {
  const shape = snapshot.ui.making && finishedShape(snapshot);
  if (!shape) return withTable(snapshot, undefined);
  const rows = shelved(snapshot.rows, shape);
  const isKept = shelfIn(rows).includes(orThrow(puzzleCode(shape)));
  return { ...withTable(snapshot, undefined, snapshot.t(isKept ? 'onShelf' : 'staysDraft')), rows };
}

function withoutDraft(rows: Rows): Rows {
  return withGroups(withDraft(rows, START), DRAFT_MARK, []);
}

/** It is offered only once the last shape is on the shelf. */
export function makeAnother(snapshot: Snapshot): Update {
  return { ...withTable(snapshot, START), rows: withoutDraft(snapshot.rows), frame: backToPlay(snapshot.frame) };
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
  const making = finishedShape(snapshot);
  if (!making) return refuseShape(snapshot, ui.making!);
  const tidied = { ...snapshot, ui: { ...ui, making, note: undefined, gaps: undefined } };
  return { ...showMade(tidied, orThrow(puzzleCode(making)), 'share'), rows: shelved(rows, making) };
}

export function deleteMade(snapshot: Snapshot): Update {
  const { ui, frame } = snapshot;
  const others = shelfIn(snapshot.rows).filter((code) => code !== ui.madeCode);
  const rows = withShelf(snapshot.rows, others);
  // Left as the draft, it would be put back by Done.
  const isDraft = puzzleCode(draftIn(rows)) === ui.madeCode;
  return {
    ...(ui.making && isDraft && withTable(snapshot, START)),
    rows: isDraft ? withoutDraft(rows) : rows,
    frame: ui.making ? backToPlay(frame) : withPage(frame, 'pick'),
  };
}
