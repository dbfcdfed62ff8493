const TAP_SLIP_PX = 10;
/** For so long after a quick drag, a browser may take a tap as the end of that movement. */
const AFTER_DRAG_MS = 1500;

/** Makes a click of each tap that a browser would drop: one beside a resting finger, or just after a drag. */
export function rescueTaps(frame: HTMLElement): void {
  const fingers = new Map<number, PointerEvent>();
  let draggedAt = -Infinity;
  let rescued = false;

  const lift = (event: PointerEvent): void => {
    const down = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    rescued = false;
    if (!down || event.type === 'pointercancel') return;
    if (Math.hypot(event.x - down.x, event.y - down.y) > TAP_SLIP_PX) {
      draggedAt = event.timeStamp;
    } else if (!event.isPrimary || event.timeStamp - draggedAt < AFTER_DRAG_MS) {
      const target = event.composedPath()[0] as Element;
      const { clientX, clientY } = event;
      const click = {
        bubbles: true,
        composed: true,
        cancelable: true,
        detail: 1,
        pointerType: 'touch',
        clientX,
        clientY,
      };
      // A field needs the browser's own tap, which brings up the keyboard.
      rescued = !target.closest('textarea, select, input[type=text]');
      if (rescued) target.dispatchEvent(new PointerEvent('click', click));
    }
  };

  frame.addEventListener(
    'pointerdown',
    (event) => event.pointerType === 'touch' && fingers.set(event.pointerId, event),
    true,
  );
  frame.addEventListener('pointerup', lift);
  frame.addEventListener('pointercancel', lift);
  // The browser must not send its own click as well.
  frame.addEventListener('touchend', (event) => rescued && event.cancelable && event.preventDefault());
}
