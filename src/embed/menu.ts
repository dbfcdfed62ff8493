import { listen } from './listen';

const OF_THE_LINK = ['puzzle', 'storage-key', 'menu'];

/** A friend's puzzle has a save of its own. Menu leads back to the child's, with her shelf and her times. */
export function leaveLinkOnMenu(game: HTMLElement): void {
  listen(game, 'fs-menu', () => {
    const address = new URL(location.href);
    for (const name of OF_THE_LINK) {
      game.removeAttribute(name);
      address.searchParams.delete(name);
    }
    history.replaceState(null, '', address);
  });
}
