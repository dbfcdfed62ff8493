// What drags, taps and two fingers do to the pieces. Points are in the table's own units.
import {
  distance,
  gapBetween,
  offset,
  onTable,
  PIECES,
  polygonsOf,
  shifted,
  turned,
  type Point,
  type Pose,
} from './model/pieces';

interface Finger {
  id: number;
  start: Point;
  now: Point;
}

export interface Hand {
  selected?: number;
  /** The selected piece while a pointer has it. It is saved when let go. */
  held?: Pose;
  /** The whole table meanwhile, if other pieces move with it. */
  table?: Pose[];
  /** The piece was tapped, not dragged, so a tap on the table sends it there. */
  waitsForTap?: boolean;
  fingers: Finger[];
  gesture?: { from: Pose; onPiece: boolean; moved: boolean };
}

export const EMPTY_HAND: Hand = { fingers: [] };

/** A finger may miss a piece by this much, and must move this far to be dragging. */
const SLOP = 0.2;

function angleOf(from: Point, to: Point): number {
  const [right, down] = offset(from, to);
  return Math.atan2(down, right);
}

/** The topmost piece under a point, or else one within a finger's slip. */
function pieceAt({ selected, waitsForTap }: Hand, poses: Pose[], point: Point): number | undefined {
  const gaps = polygonsOf(poses).map((polygon) => gapBetween(polygon, [point]));
  const order = [...(selected === undefined ? [] : [selected]), ...[...PIECES].reverse()];
  return (
    order.find((piece) => gaps[piece] <= 0) ?? (waitsForTap ? undefined : order.find((piece) => gaps[piece] < SLOP))
  );
}

/** Whether a finger that lands here would move or turn a piece. Any other swipe is the page's. */
export function takesFinger(selected: number | undefined, poses: Pose[], point: Point): boolean {
  return selected !== undefined || pieceAt(EMPTY_HAND, poses, point) !== undefined;
}

export function fingerDown(hand: Hand, poses: Pose[], id: number, point: Point): Hand {
  if (hand.fingers.length > 1) return hand;
  const touched = pieceAt(hand, poses, point);
  // A finger that rests on the table is no part of a drag of another piece.
  const resting = hand.gesture && !hand.gesture.onPiece && !hand.gesture.moved;
  const others =
    resting && touched !== undefined && touched !== hand.selected
      ? []
      : hand.fingers.filter((finger) => finger.id !== id);
  const piece = others.length ? undefined : touched;
  const selected = piece ?? hand.selected;
  if (selected === undefined) return hand;
  return {
    ...hand,
    selected,
    fingers: [...others.map((finger) => ({ ...finger, start: finger.now })), { id, start: point, now: point }],
    gesture: { from: hand.held ?? poses[selected], onPiece: piece !== undefined, moved: others.length > 0 },
  };
}

/** `sign` is −1 while a weapon makes every movement go the other way. */
export function fingerMoved(hand: Hand, id: number, point: Point, sign: number): Hand {
  const { gesture } = hand;
  const finger = hand.fingers.find((candidate) => candidate.id === id);
  if (!finger || !gesture || !(gesture.moved || distance(finger.start, point) > SLOP)) return hand;

  const fingers = hand.fingers.map((other) => (other === finger ? { ...finger, now: point } : other));
  const [first, second] = fingers;
  const { from, onPiece } = gesture;
  const centre: Point = [from.x, from.y];
  const swept = second
    ? angleOf(first.now, second.now) - angleOf(first.start, second.start)
    : angleOf(centre, first.now) - angleOf(centre, first.start);
  const [right, down] = offset(first.start, first.now);
  const pose = onPiece
    ? shifted(from, [right * sign, down * sign])
    : turned(from, sign * Math.round(swept / (Math.PI / 4)));
  return { ...hand, fingers, gesture: { ...gesture, moved: true }, held: onTable(hand.selected!, pose) };
}

/** The first finger to lift ends a two-finger turn, so the other cannot nudge the piece. `dropped` is where the piece goes. */
export function fingerLifted(hand: Hand, id: number, canceled: boolean, sign: number): { hand: Hand; dropped?: Pose } {
  const { gesture, held, selected } = hand;
  const finger = hand.fingers.find((candidate) => candidate.id === id);
  if (!finger || !gesture) return { hand };
  const tapped = !gesture.moved && !canceled;
  const after = { ...EMPTY_HAND, selected, waitsForTap: tapped && gesture.onPiece };
  if (held || !tapped || gesture.onPiece) return { hand: after, dropped: held };
  if (!hand.waitsForTap) return { hand: EMPTY_HAND };
  const [right, down] = offset([gesture.from.x, gesture.from.y], finger.start);
  return { hand: after, dropped: shifted(gesture.from, [right * sign, down * sign]) };
}
