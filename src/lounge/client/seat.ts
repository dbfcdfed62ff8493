import { seatKey } from '../../platform/lounge-link';
import type { Join } from '../protocol/messages';

/** A seat lasts as long as its tab, so that a reload rejoins and the next child does not. */
export function rememberedSeat(host: HTMLElement): Join | undefined {
  try {
    return JSON.parse(sessionStorage[seatKey(host)]) as Join;
  } catch {
    return undefined;
  }
}

export function rememberSeat(host: HTMLElement, seat?: Join): void {
  try {
    if (seat) sessionStorage.setItem(seatKey(host), JSON.stringify(seat));
    else sessionStorage.removeItem(seatKey(host));
  } catch {
    // Without storage, a dropped line still rejoins; only a reload does not.
  }
}
