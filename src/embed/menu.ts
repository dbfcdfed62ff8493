import { homeKeyOf } from '../core/friend-key';
import { listen } from './listen';

/** On a friend's link, Menu leads back to the child's own save, with her shelf and her times. */
export function leaveLinkOnMenu(game: HTMLElement): void {
  listen(game, 'fs-menu', () => {
    const home = homeKeyOf(game.getAttribute('storage-key') ?? '', game.getAttribute('puzzle') ?? '');
    if (home === undefined) return;
    const address = new URL(location.href);
    for (const name of ['puzzle', 'storage-key', 'menu']) {
      game.removeAttribute(name);
      address.searchParams.delete(name);
    }
    if (home) {
      game.setAttribute('storage-key', home);
      address.searchParams.set('storage-key', home);
    }
    history.replaceState(null, '', address);
  });
}
