import type { Delivery } from './habits';
import type { Lms } from './lms';

/** Objectives and the like are optional for an LMS: refusing them is no failure to save. */
const REQUIRED = /^cmi\.(core\.)?(suspend_data|score\.raw|\w+_status|exit)$/;

interface Entry {
  text: string;
  /** The text in the last commit. */
  tried?: string;
  /** What became of that commit. Missing until that is known. */
  delivery?: Delivery;
}

/** The values that one commit carries. */
export interface Batch {
  /** The LMS refused a value that matters. */
  refused: boolean;
  /** It holds synonyms, so the values themselves must follow. */
  roundabout: boolean;
  settle(delivery: Delivery): void;
}

/** What the LMS should hold, and how much of that it is known to hold. */
export class Outbox {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly lms: Lms) {}

  put(name: string, value: string | number): void {
    const text = String(value);
    const entry = this.entries.get(name);
    if (entry) entry.text = text;
    else this.entries.set(name, { text });
  }

  /** The names of the values that the LMS has yet to take. */
  get owed(): string[] {
    return this.namesWithout(['arrived', 'promised']);
  }

  /** Those, and the ones that it has only promised to pass on. Each commit carries them all. */
  get unsure(): string[] {
    return this.namesWithout(['arrived']);
  }

  /** Sets everything that is unsure in the LMS, ready for a commit. With `synonyms`, what was tried before goes as one. */
  load(synonyms: boolean): Batch {
    const carried: Entry[] = [];
    const batch = { refused: false, roundabout: false };
    for (const name of this.unsure) {
      const entry = this.entries.get(name)!;
      const stuck = synonyms && entry.tried === entry.text;
      const synonym = stuck ? this.lms.habits.synonymOf?.(name, entry.text) : undefined;
      const roundabout = synonym !== undefined && this.lms.set(name, synonym);
      const accepted = roundabout || this.lms.set(name, entry.text);
      if (!accepted && REQUIRED.test(name)) {
        batch.refused = true;
        continue;
      }
      batch.roundabout ||= roundabout;
      const tried = roundabout ? synonym : entry.text;
      // A promise still holds while the same value goes again.
      carried.push(Object.assign(entry, { tried, delivery: tried === entry.tried ? entry.delivery : undefined }));
    }
    return { ...batch, settle: (delivery) => carried.forEach((entry) => (entry.delivery = delivery)) };
  }

  private namesWithout(deliveries: (Delivery | undefined)[]): string[] {
    return [...this.entries]
      .filter(([, { text, tried, delivery }]) => tried !== text || !deliveries.includes(delivery))
      .map(([name]) => name);
  }
}
