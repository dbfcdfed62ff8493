// A save code as a link. It travels in the fragment, which a browser sends to no server.
import type { CodeLink } from '../runtime/options';
import { qrCode } from '../platform/qr';
import { queryOf, SAVE_FRAGMENT } from './query';

/** A denser QR code is more than a school tablet's camera can read from a screen. */
const LONGEST_QR_LINK = 900;

function linkTo(code: string): CodeLink {
  const query = queryOf(location).replaceAll('#', '%23');
  const href = `${location.origin}${location.pathname}${query}${SAVE_FRAGMENT}${code.replaceAll(' ', '')}`;
  return { href, qr: href.length > LONGEST_QR_LINK ? undefined : qrCode(href) };
}

/** Has the game offer links, and ask about the save in the link that opened this page. */
export function useSaveLinks(game: HTMLElement): void {
  if (!/^https?:$/.test(location.protocol)) return;
  Object.assign(game, { saveLink: linkTo });
  const offer = (): void => {
    if (!location.hash.startsWith(SAVE_FRAGMENT)) return;
    void (game as HTMLElement & { offerSave(text: string): Promise<void> }).offerSave(
      location.hash.slice(SAVE_FRAGMENT.length),
    );
    // Otherwise a reload would ask again, after she has played on.
    history.replaceState(null, '', location.pathname + location.search);
  };
  game.addEventListener('fs-ready', offer);
  addEventListener('hashchange', offer);
}
