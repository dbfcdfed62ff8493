// What else moves when a piece does: its group, and with collision whatever is in the way.
import { chosen } from '../../runtime/snapshot';
import { carried, groupOf, touching } from './model/groups';
import type { Pose } from './model/pieces';
import { pushedBy } from './model/pushing';
import { pieceName } from './piece-words';
import type { Snapshot, Update } from './types';

export function afterPushing(snapshot: Snapshot, poses: Pose[], group: number[]): Pose[] {
  return chosen(snapshot, snapshot.options.collision) === 'on' ? pushedBy(poses, group, snapshot.ui.groups) : poses;
}

/** The table during a drag. What has been pushed stays where it went. */
export function dragged(snapshot: Snapshot, poses: Pose[], piece: number, held: Pose): Pose[] | undefined {
  const group = groupOf(poses, snapshot.ui.groups, piece);
  if (group.length === 1 && chosen(snapshot, snapshot.options.collision) === 'off') return undefined;
  return afterPushing(snapshot, carried(poses, group, piece, held), group);
}

/** What the button for the selected piece offers, if anything. */
export function joinOffer({ ui }: Snapshot, poses: Pose[]): 'join' | 'part' | undefined {
  const { selected, held } = ui.hand;
  if (selected === undefined || held) return undefined;
  const { length } = touching(poses, selected);
  return length === 1 ? undefined : groupOf(poses, ui.groups, selected).length > 1 ? 'part' : 'join';
}

export function joinOrPart(snapshot: Snapshot, poses: Pose[]): Update {
  const { ui, t } = snapshot;
  const offer = joinOffer(snapshot, poses);
  if (!offer) return { say: () => [t('nothingToJoin')] };
  const pieces = offer === 'join' ? touching(poses, ui.hand.selected!) : groupOf(poses, ui.groups, ui.hand.selected!);
  const others = ui.groups
    .map((group) => group.filter((piece) => !pieces.includes(piece)))
    .filter(({ length }) => length);
  const names = pieces.map((piece) => pieceName(t, piece)).join(', ');
  return {
    ui: { ...ui, groups: offer === 'join' ? [...others, pieces] : others },
    say: () => [t(offer === 'join' ? 'joined' : 'parted', { names })],
  };
}
