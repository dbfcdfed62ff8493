// What else moves when a piece does: its group, and with collision whatever is in the way.
import { chosen } from '../../runtime/snapshot';
import { carried, groupOf, groupsIn, withGroups, type Groups } from './model/groups';
import { DRAFT_MARK, figureMark } from './model/marks';
import { polygonsOf, touching, type Pose } from './model/pieces';
import { pushedBy } from './model/pushing';
import { pieceName } from './piece-words';
import type { Snapshot, Update } from './types';

function tableMark({ ui, match }: Snapshot): number {
  return ui.making ? DRAFT_MARK : figureMark(match.id, match.state.index);
}

export function groupsOf(snapshot: Snapshot): Groups {
  return groupsIn(snapshot.rows, tableMark(snapshot));
}

export function afterPushing(snapshot: Snapshot, poses: Pose[], group: number[]): Pose[] {
  return chosen(snapshot, snapshot.options.collision) === 'on' ? pushedBy(poses, group, groupsOf(snapshot)) : poses;
}

/** The table during a drag. What has been pushed stays where it went. */
export function dragged(snapshot: Snapshot, poses: Pose[], piece: number, held: Pose): Pose[] | undefined {
  const group = groupOf(poses, groupsOf(snapshot), piece);
  if (group.length === 1 && chosen(snapshot, snapshot.options.collision) === 'off') return undefined;
  return afterPushing(snapshot, carried(poses, group, piece, held), group);
}

/** What the button for the selected piece offers, if anything. */
export function joinOffer(snapshot: Snapshot, poses: Pose[]): 'join' | 'part' | undefined {
  const { selected, held } = snapshot.ui.hand;
  if (selected === undefined || held) return undefined;
  const { length } = touching(polygonsOf(poses), selected);
  return length === 1 ? undefined : groupOf(poses, groupsOf(snapshot), selected).length > 1 ? 'part' : 'join';
}

export function joinOrPart(snapshot: Snapshot, poses: Pose[]): Update {
  const { ui, rows, t } = snapshot;
  const offer = joinOffer(snapshot, poses);
  if (!offer) return { say: () => [t('nothingToJoin')] };
  const [selected, groups] = [ui.hand.selected!, groupsOf(snapshot)];
  const pieces = offer === 'join' ? touching(polygonsOf(poses), selected) : groupOf(poses, groups, selected);
  const others = groups.map((group) => group.filter((piece) => !pieces.includes(piece))).filter(({ length }) => length);
  const names = pieces.map((piece) => pieceName(t, piece)).join(', ');
  return {
    rows: withGroups(rows, tableMark(snapshot), offer === 'join' ? [...others, pieces] : others),
    say: () => [t(offer === 'join' ? 'joined' : 'parted', { names })],
  };
}
