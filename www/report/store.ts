import { isRefused } from '../../src/core/errors';
import { printRoster, readRoster, type Roster } from './roster';

export const STORAGE_KEY = 'fs-report';

const NOT_SAVED = 'This browser is not keeping the class. Press “Save the class to a file” before you close the page.';

/** The class in this browser. It is read again before each change, since every scan opens a tab of its own. */
export class RosterStore {
  /** Why the class is not being kept, if it is not. */
  problem?: string;
  private roster: Roster = [];
  private stored: string | null = null;
  /** Storage holds something that must not be overwritten. */
  private guarded = false;

  read(): Roster {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text !== this.stored) this.takeIn(text);
    } catch {
      this.problem = NOT_SAVED;
    }
    return this.roster;
  }

  write(roster: Roster): void {
    this.roster = roster;
    if (this.guarded) return;
    try {
      const text = roster.length ? printRoster(roster) : null;
      if (text) localStorage.setItem(STORAGE_KEY, text);
      else localStorage.removeItem(STORAGE_KEY);
      this.stored = text;
      this.problem = undefined;
    } catch {
      this.problem = NOT_SAVED;
    }
  }

  erase(): void {
    this.guarded = false;
    this.write([]);
  }

  private takeIn(text: string | null): void {
    const roster = text === null ? [] : readRoster(text);
    this.stored = text;
    this.guarded = isRefused(roster);
    this.problem = isRefused(roster)
      ? `The class stored here could not be opened, and is left as it is. ${roster.message} ${NOT_SAVED}`
      : undefined;
    if (!isRefused(roster)) this.roster = roster;
  }
}
