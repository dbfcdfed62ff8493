import { fingerprint, growsFrom, stamp, withVisit, type Lineage } from './lineage';
import type { Lms } from './lms';
import { decodeSuspendData, isFromNewerRelease } from './suspend-data';
import type { Work } from './work';

/**
 * How another visit's work stands to what the LMS holds. `continues`: it grew from that. `rival`: both grew from an
 * earlier save, on two devices. `foreign`: it belongs to another attempt.
 */
export type Relation = 'continues' | 'rival' | 'foreign';

/** What this visit found in the LMS, and so which saves it may replace. */
export class Origin {
  private lineage: Lineage;
  private readonly foundBegun: boolean;
  private begun: boolean;
  private begunAt?: number;

  /** `found` is the LMS's save. It is missing if it could not be read. */
  constructor(
    private readonly lms: Lms,
    private readonly visit: string,
    private readonly found?: string,
  ) {
    this.lineage = { base: fingerprint(found ?? ''), visits: [visit], saves: 0 };
    this.begun = this.foundBegun = !!found || lms.status !== 'not attempted';
  }

  get ofWork(): Pick<Work, 'lineage' | 'begun' | 'begunAt'> {
    const { lineage, begun, begunAt } = this;
    return { lineage, begun, begunAt };
  }

  nextStamp(): string {
    const saves = (this.lineage.saves ?? 0) + 1;
    this.lineage = { ...this.lineage, saves };
    return stamp(this.visit, saves);
  }

  /** A commit has reached the server. */
  arrived(now: number): void {
    // Where the status cannot be read, only a save shows that the attempt has begun.
    if (!this.begun && (this.lms.tellsStatus || this.lineage.saves)) [this.begun, this.begunAt] = [true, now];
  }

  /** Where the LMS's reads are live, they show what another device has saved since. */
  isOvertaken(): boolean {
    const data = this.lms.readSuspendData();
    if (!data || growsFrom(this.lineage, data) || data === this.found) return false;
    return isFromNewerRelease(data) || !!decodeSuspendData(data);
  }

  relationOf({ lineage, begun, begunAt = 0 }: Work): Relation {
    const isNewAttempt = begun && !this.foundBegun && begunAt < this.lms.requestedAt;
    if (this.found === undefined || isNewAttempt) return 'foreign';
    return growsFrom(lineage, this.found) ? 'continues' : this.found ? 'rival' : 'foreign';
  }

  continueFrom({ lineage, begun, begunAt }: Work): void {
    this.lineage = withVisit(lineage, this.visit);
    // After a reload of the frame, the LMS's page shows a status that may never have left it.
    if (this.begunAt === undefined) [this.begun, this.begunAt] = [begun, begunAt];
  }
}
