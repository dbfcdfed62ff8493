import type { Game, GameTypes } from '../core/game';
import { NO_STORAGE, Save } from '../core/save';
import type { InstantStorage } from '../core/saved-record';
import type { SaveNames } from './save-names';

/** Which save an element shows. */
export interface SaveAddress extends Pick<SaveNames, 'name' | 'sharedName'> {
  storage: InstantStorage;
}

export function sameAddress(one: SaveAddress | undefined, other: SaveAddress): boolean {
  return one?.name === other.name && one.storage === other.storage;
}

const linksInPage = new Set<SaveLink<GameTypes>>();

/**
 * Ties one element to its save. Elements of a page with the same address share one `Save`, because
 * `storage` events skip the document that wrote, and so that they agree even when storage fails.
 */
export class SaveLink<T extends GameTypes> {
  private save?: Save<T>;

  constructor(
    private readonly game: Game<T>,
    readonly onTwinSaved: () => void,
  ) {}

  get twins(): SaveLink<GameTypes>[] {
    return this.save ? this.linksAt(this.save) : [];
  }

  setInPage(inPage: boolean): void {
    if (inPage) linksInPage.add(this);
    else linksInPage.delete(this);
  }

  /** The save at this address, brought up to date. */
  read(address: SaveAddress): Save<T> {
    const shared = this.linksAt(address)[0]?.save as Save<T> | undefined;
    const own = sameAddress(this.save, address) ? this.save : undefined;
    this.save = shared ?? own ?? new Save(this.game, address.storage, address.name, address.sharedName);
    this.save.read();
    return this.save;
  }

  private linksAt(address: SaveAddress): SaveLink<GameTypes>[] {
    if (address.storage === NO_STORAGE) return [];
    return [...linksInPage].filter((link) => link !== this && sameAddress(link.save, address));
  }
}
