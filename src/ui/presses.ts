// The one place that decides which presses count, for every control of every game.
import { isPressKey } from './keys';
import { placeOf, rescueSlips } from './taps';

/** Slower than a child's double-tap, quicker than handing the turn over. */
const SAME_PLACE_MS = 400;
const SLOW_DOUBLE_TAP_MS = 600;
const FINGER_SLIP_PX = 20;

interface Press {
  event: MouseEvent;
  control: Element | null;
  place?: string;
}

function pressOf(event: MouseEvent): Press {
  return { event, control: (event.target as Element).closest('button,label,.area'), place: placeOf(event) };
}

/** Is this only the second half of a double-click or double-tap? */
function repeats({ event, control, place }: Press, last: Press): boolean {
  const since = event.timeStamp - last.event.timeStamp;
  const doubled = event.detail > 1;
  // Not every browser counts taps, and a child's can be slow.
  const near = Math.hypot(event.x - last.event.x, event.y - last.event.y) < FINGER_SLIP_PX;
  const slowlyDoubled = (event as PointerEvent).pointerType === 'touch' && near && since < SLOW_DOUBLE_TAP_MS;
  const once = !!control?.hasAttribute('data-once');
  // It must not play the opponent's turn too.
  if (place !== undefined && place === last.place) return doubled || since < SAME_PLACE_MS || (once && slowlyDoubled);
  // Nor take back two turns, or skip a hint's question.
  if (control === last.control) return once && (doubled || slowlyDoubled);
  // Nor land on a control that the first half put there.
  return doubled || slowlyDoubled;
}

/** A key that is held down presses once. */
function guardHeldKey(event: KeyboardEvent): void {
  if (!event.repeat || !isPressKey(event) || !(event.composedPath()[0] as Element).closest('button,.area')) return;
  event.stopPropagation();
  event.preventDefault();
}

export function guardPresses(frame: HTMLElement): void {
  let last: Press | undefined;
  const guard = (event: MouseEvent): void => {
    // A key's click has no count, and nobody presses a key twice by accident.
    if (!event.detail) return;
    const press = pressOf(event);
    if (last && repeats(press, last)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = press;
    }
  };
  // First, so that the guard sees a slipped click where it was meant.
  rescueSlips(frame);
  frame.addEventListener('click', guard, true);
  frame.addEventListener('keydown', guardHeldKey, true);
}
