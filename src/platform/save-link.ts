import type { Game, GameTypes } from '../core/game';
import { NO_STORAGE, Save } from '../core/save';
import { DEFAULT_STORAGE_KEY, type CommonOptions } from './common-options';

const connectedLinks = new Set<SaveLink<GameTypes>>();
let hintedAtKeys = false;

/**
 * Ties one element to its save. Elements of a page with the same key share one `Save`, because
 * `storage` events skip the document that wrote, and so that they agree even when storage fails.
 */
export class SaveLink<T extends GameTypes> {
  save!: Save<T>;
  private listening?: AbortController;
  private seekTwin = true;

  constructor(
    private readonly tag: string,
    private readonly game: Game<T>,
    private readonly onChange: () => void,
  ) {}

  connect(): void {
    this.disconnect();
    this.listening = new AbortController();
    const { signal } = this.listening;
    addEventListener('storage', ({ key }) => (!key || key.startsWith(this.tag)) && this.onChange(), { signal });
    // A page that comes back from the back-forward cache has missed its storage events.
    addEventListener('pageshow', ({ persisted }) => persisted && this.onChange(), { signal });
    connectedLinks.add(this);
    this.seekTwin = true;
  }

  disconnect(): void {
    this.listening?.abort();
    connectedLinks.delete(this);
  }

  /** Brings the save that the options name up to date. True if it is another save than before. */
  open({ storage, storageKey, learner }: CommonOptions): boolean {
    const name = `${this.tag}:${JSON.stringify([storageKey, learner])}`;
    const fits = (save?: Save<GameTypes>): boolean => save?.name === name && save.storage === storage;
    const before = this.save;
    if (this.seekTwin || !fits(before)) {
      const twin = storage !== NO_STORAGE && [...connectedLinks].find((link) => link !== this && fits(link.save));
      if (twin && storageKey === DEFAULT_STORAGE_KEY && !hintedAtKeys) {
        hintedAtKeys = true;
        console.info(
          `<${this.tag}>: two elements show the same game. For separate games, give each its own storage-key.`,
        );
      }
      this.save = twin ? (twin.save as Save<T>) : fits(before) ? before : new Save(this.game, storage, name);
      this.seekTwin = false;
    }
    this.save.read();
    return this.save !== before;
  }

  /** Stores what changed, and tells every element that shows it. */
  commit(): void {
    this.save.flush();
    for (const link of new Set([this, ...connectedLinks])) if (link.save === this.save) link.onChange();
  }
}
