import {
  distance,
  gapBetween,
  mirrored,
  offset,
  onTable,
  PIECES,
  polygonsOf,
  shifted,
  TABLE,
  turned,
  type Point,
  type Pose,
} from './model/pieces';

interface Table {
  poses(): Pose[];
  /** A piece was let go. */
  drop(piece: number, pose: Pose, snap: boolean): void;
  /** The selection or a piece in hand changed. `announce` is for a new selection. */
  changed(announce?: boolean): void;
  /** Every movement goes the other way. */
  reversed(): boolean;
}

/** A finger may miss a piece by this much, and must move this far to be dragging. */
const SLOP = 0.2;
const KEY_STEP = 0.25;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function angleOf(from: Point, to: Point): number {
  const [right, down] = offset(from, to);
  return Math.atan2(down, right);
}

/** Turns drags, taps, two fingers and keys into moves of the pieces. */
export class TableInput {
  selected?: number;
  /** The selected piece while a pointer has it. It is saved when let go. */
  held?: Pose;
  /** The piece was tapped, not dragged, so a tap on the table sends it there. */
  private waitsForTap = false;
  private readonly pointers = new Map<number, { start: Point; now: Point }>();
  private gesture?: { from: Pose; onPiece: boolean; moved: boolean };

  constructor(private readonly table: Table) {}

  private get sign(): number {
    return this.table.reversed() ? -1 : 1;
  }

  reset(): void {
    this.selected = this.held = this.gesture = undefined;
    this.pointers.clear();
  }

  select(piece: number): void {
    if (piece === this.selected) return;
    this.selected = piece;
    this.table.changed(true);
  }

  turn(steps: number): void {
    this.change((pose) => turned(pose, steps * this.sign));
  }

  flip(): void {
    this.change(mirrored);
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button || this.pointers.size > 1) return;
    const point = this.pointOf(event);
    const touched = this.pieceAt(point);
    // A finger that rests on the table is no part of a drag of another piece.
    const resting = this.gesture && !this.gesture.onPiece && !this.gesture.moved;
    if (resting && touched !== undefined && touched !== this.selected) this.pointers.clear();
    const piece = this.pointers.size ? undefined : touched;
    if (piece !== undefined) this.select(piece);
    if (this.selected === undefined) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { start: point, now: point });
    this.restartGesture(piece !== undefined, this.pointers.size > 1);
  };

  readonly move = (event: PointerEvent): void => {
    const { gesture, sign } = this;
    const pointer = this.pointers.get(event.pointerId);
    if (!pointer || !gesture) return;
    pointer.now = this.pointOf(event);
    gesture.moved ||= distance(pointer.start, pointer.now) > SLOP;
    if (!gesture.moved) return;

    const { from, onPiece } = gesture;
    const [first, second] = this.pointers.values();
    const centre: Point = [from.x, from.y];
    const swept = second
      ? angleOf(first.now, second.now) - angleOf(first.start, second.start)
      : angleOf(centre, first.now) - angleOf(centre, first.start);
    const [right, down] = offset(first.start, first.now);
    this.held = onTable(
      this.selected!,
      onPiece ? shifted(from, [right * sign, down * sign]) : turned(from, sign * Math.round(swept / (Math.PI / 4))),
    );
    this.table.changed();
  };

  readonly up = (event: PointerEvent): void => {
    const { gesture, held, selected, sign } = this;
    const pointer = this.pointers.get(event.pointerId);
    if (!pointer || !gesture) return;
    // The first finger to lift ends a two-finger turn, so the other cannot nudge the piece.
    this.pointers.clear();
    this.gesture = this.held = undefined;
    const tapped = !gesture.moved && event.type === 'pointerup';
    const [right, down] = offset([gesture.from.x, gesture.from.y], pointer.start);

    if (held) this.table.drop(selected!, held, true);
    else if (tapped && !gesture.onPiece && this.waitsForTap)
      this.table.drop(selected!, shifted(gesture.from, [right * sign, down * sign]), true);
    else if (tapped && !gesture.onPiece) this.selected = undefined;
    this.waitsForTap = tapped && gesture.onPiece;
    this.table.changed();
  };

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, code, shiftKey } = event;
    const arrow = ARROWS[key];
    const step = this.sign * (shiftKey ? 1 : KEY_STEP);
    // By position too, for keyboards without Latin letters.
    const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.slice(3).toLowerCase();
    // A step does not snap, or a piece could never leave its neighbour.
    if (arrow) this.change((pose) => shifted(pose, [arrow[0] * step, arrow[1] * step]));
    else if (key === 'Enter' || key === ' ') this.change((pose) => pose, true);
    else if (letter === 'r') this.turn(shiftKey ? -1 : 1);
    else if (letter === 'f') this.flip();
    else return;
    event.preventDefault();
  };

  private change(how: (pose: Pose) => Pose, snap: boolean = false): void {
    if (this.selected !== undefined && !this.gesture)
      this.table.drop(this.selected, how(this.table.poses()[this.selected]), snap);
  }

  private restartGesture(onPiece: boolean, moved: boolean): void {
    for (const pointer of this.pointers.values()) pointer.start = pointer.now;
    this.gesture = { from: this.held ?? this.table.poses()[this.selected!], onPiece, moved };
  }

  private pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return [((clientX - left) / width) * TABLE.width, ((clientY - top) / height) * TABLE.height];
  }

  /** The topmost piece under a point, or else one within a finger's slip. */
  private pieceAt(point: Point): number | undefined {
    const gaps = polygonsOf(this.table.poses()).map((polygon) => gapBetween(polygon, [point]));
    const order = [...(this.selected === undefined ? [] : [this.selected]), ...[...PIECES].reverse()];
    return (
      order.find((piece) => gaps[piece] <= 0) ??
      (this.waitsForTap ? undefined : order.find((piece) => gaps[piece] < SLOP))
    );
  }
}
