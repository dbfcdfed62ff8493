import type { Lms } from './lms';
import { synonymOf } from './synonyms';

/** Objectives and the like are optional for an LMS: refusing them is no failure to save. */
const REQUIRED = /^cmi\.(core\.)?(suspend_data|score\.raw|\w+_status|exit)$/;

interface Entry {
  text: string;
  /** The text in the last commit. */
  tried?: string;
  arrived: boolean;
  /** The LMS may take any text of this value for sent already. */
  doubted: boolean;
}

/** The values that one commit carries. */
export interface Batch {
  /** The LMS refused a value that matters. */
  refused: boolean;
  /** It holds synonyms, so the values themselves must follow. */
  roundabout: boolean;
  /** To be called if the commit arrived. */
  confirm(): void;
}

/** What the LMS should hold, and how much of that it is known to hold. */
export class Outbox {
  /** Set while the values being put may be ones that an earlier visit lost. */
  doubting = false;
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly lms: Lms) {}

  put(name: string, value: string | number): void {
    const text = String(value);
    const entry = this.entries.get(name);
    if (entry) entry.text = text;
    else this.entries.set(name, { text, arrived: false, doubted: this.doubting });
  }

  /** The names of the values that have yet to arrive. */
  get owed(): string[] {
    return [...this.entries].filter(([, { text, tried, arrived }]) => !arrived || tried !== text).map(([name]) => name);
  }

  /** Sets everything that is owed in the LMS, ready for a commit. With `synonyms`, what was tried before goes as one. */
  load(synonyms: boolean): Batch {
    const carried: Entry[] = [];
    const batch = { refused: false, roundabout: false };
    for (const name of this.owed) {
      const entry = this.entries.get(name)!;
      const stuck = synonyms && (entry.doubted || entry.tried === entry.text);
      // Moodle's SCORM 2004 sends a value with every commit.
      const synonym = stuck && this.lms.dialect.version === '1.2' ? synonymOf(name, entry.text) : undefined;
      const roundabout = synonym !== undefined && this.lms.set(name, synonym);
      const accepted = roundabout || this.lms.set(name, entry.text);
      if (!accepted && REQUIRED.test(name)) {
        batch.refused = true;
        continue;
      }
      batch.roundabout ||= roundabout;
      carried.push(Object.assign(entry, { tried: roundabout ? synonym : entry.text, arrived: false, doubted: false }));
    }
    return { ...batch, confirm: () => carried.forEach((entry) => (entry.arrived = true)) };
  }
}
