const TAP_SLIP_PX = 10;
/** A finger that stays down longer is resting, not tapping. */
const LONGEST_TAP_MS = 700;
/** For so long after a quick drag, a browser may take a tap as the end of that movement. */
const AFTER_DRAG_MS = 1500;

/** The lounge shows a game inside a game. Both see its taps, and only the inner one may answer. */
const answered = new WeakSet<Event>();

/** The `data-place` of an event: a column, a cell, or anything else that makes a move. */
export function placeOf({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>('[data-place]')?.dataset.place;
}

/**
 * A click that begins in one cell and ends in the next goes to what holds them both, and so to neither.
 * This gives it to the first, if it slipped only a little or stayed in the same place, such as a column.
 */
export function rescueSlips(frame: HTMLElement): void {
  let down: { target: EventTarget; place?: string; x: number; y: number } | undefined;
  let endPlace: string | undefined;

  const redirect = (click: MouseEvent): void => {
    const from = down;
    down = undefined;
    if (from?.place === undefined || !click.detail || placeOf(click) !== undefined) return;
    if (from.place !== endPlace && Math.hypot(click.x - from.x, click.y - from.y) > TAP_SLIP_PX) return;
    click.stopImmediatePropagation();
    from.target.dispatchEvent(new PointerEvent('click', click));
  };

  const begin = (event: PointerEvent): void => {
    down = { target: event.target!, place: placeOf(event), x: event.x, y: event.y };
  };
  frame.addEventListener('pointerdown', begin, true);
  frame.addEventListener('pointerup', (event) => (endPlace = placeOf(event)), true);
  frame.addEventListener('click', redirect, true);
}

/** Makes a click of each tap that a browser would drop: one beside a resting finger, or just after a drag. */
export function rescueTaps(frame: HTMLElement): void {
  const fingers = new Map<number, { down: PointerEvent; alone: boolean }>();
  let draggedAt = -Infinity;
  let rescued = false;

  const land = (down: PointerEvent): void => {
    if (down.pointerType !== 'touch') return;
    // The first finger of all is the primary one, so any that are still listed were lifted elsewhere.
    if (down.isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.alone = false;
    fingers.set(down.pointerId, { down, alone: down.isPrimary });
  };

  const lift = (event: PointerEvent): void => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    rescued = false;
    if (!finger || event.type === 'pointercancel' || answered.has(event)) return;
    answered.add(event);
    const { down, alone } = finger;
    const { clientX, clientY, timeStamp } = event;
    if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_SLIP_PX) {
      draggedAt = timeStamp;
      return;
    }
    // A finger that another came down beside was resting, however briefly.
    const wasTap = timeStamp - down.timeStamp < LONGEST_TAP_MS && (alone || !down.isPrimary);
    const target = event.composedPath()[0] as Element;
    // A field needs the browser's own tap, which brings up the keyboard.
    const isField = !!target.closest('textarea, select, input:not([type=radio])');
    rescued = wasTap && !isField && (!alone || timeStamp - draggedAt < AFTER_DRAG_MS);
    const click = {
      bubbles: true,
      composed: true,
      cancelable: true,
      detail: 1,
      pointerType: 'touch',
      clientX,
      clientY,
    };
    if (rescued) target.dispatchEvent(new PointerEvent('click', click));
  };

  frame.addEventListener('pointerdown', land, true);
  frame.addEventListener('pointerup', lift);
  frame.addEventListener('pointercancel', lift);
  // The browser must not send its own click as well.
  frame.addEventListener('touchend', (event) => rescued && event.cancelable && event.preventDefault());
}
