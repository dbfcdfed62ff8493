/** A save's records as a storage gave them, by key. */
export type Texts = Map<string, string | null>;

/** What a host's storage is known to hold of one save, and what it is still owed. */
export class Ledger {
  readonly held: Texts = new Map();
  /** The latest text of each record that is owed, oldest change first. */
  readonly unsent = new Map<string, string>();
  /** How many writes were given up for lost, and may land yet. */
  overdue = 0;
  /** Writes that were not confirmed. One can land although its answer is lost. */
  private readonly tried = new Map<string, Set<string | null>>();

  constructor(
    private readonly saveName: string,
    /** Wakes whoever is sending this ledger's writes. */
    public onOwed: () => void,
  ) {}

  get keys(): string[] {
    return [...this.held.keys()].filter((key) => key.startsWith(this.saveName));
  }

  textOf(key: string): string | null | undefined {
    return this.unsent.get(key) ?? this.held.get(key);
  }

  owe(key: string, text: string): void {
    // A record's first write keeps its place, since a later one may empty the record that it was moved from.
    if (this.held.get(key)) this.unsent.delete(key);
    this.unsent.set(key, text);
    this.onOwed();
  }

  attempt(key: string, text: string): void {
    this.tried.set(key, (this.tried.get(key) ?? new Set<string | null>()).add(text));
  }

  confirm(key: string, text: string): void {
    this.held.set(key, text);
    if (this.unsent.get(key) === text) this.unsent.delete(key);
    if (!this.overdue) this.tried.delete(key);
  }

  /** An overdue write has ended, perhaps on top of a newer one. */
  repair(key: string): void {
    this.overdue--;
    this.owe(key, this.textOf(key)!);
  }

  /** Could these be this save's records, with nobody else having written them? */
  matches(found: Texts): boolean {
    return [...found].every(([key, text]) => text === this.held.get(key) || this.tried.get(key)?.has(text));
  }
}
