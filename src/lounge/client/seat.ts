import { seatKey } from '../../platform/lounge-link';
import type { Join } from '../protocol/messages';

type Host = HTMLElement & { lounge?: string; classCode?: string };

/** A link to another class must not lead back to the last one. */
function invitationOf({ lounge, classCode }: Host): string {
  return JSON.stringify([lounge, classCode]);
}

/** A seat lasts as long as its tab, so that a reload rejoins and the next child does not. */
export function rememberedSeat(host: Host): Join | undefined {
  try {
    const { invitation, seat } = JSON.parse(sessionStorage[seatKey(host)]) as { invitation: string; seat: Join };
    return invitation === invitationOf(host) ? seat : undefined;
  } catch {
    return undefined;
  }
}

export function rememberSeat(host: Host, seat?: Join): void {
  try {
    if (seat) sessionStorage.setItem(seatKey(host), JSON.stringify({ invitation: invitationOf(host), seat }));
    else sessionStorage.removeItem(seatKey(host));
  } catch {
    // Without storage, a dropped line still rejoins; only a reload does not.
  }
}
