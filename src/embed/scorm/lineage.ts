import { seedFrom } from '../../core/random';
import { decodeSuspendData } from './suspend-data';

const REMEMBERED_VISITS = 50;

/** Where a save comes from. It may replace what it grew from, and nothing else. */
export interface Lineage {
  /** The fingerprint of the suspend data that the first of the visits found. */
  base: string;
  /** The visits that have worked on it since. */
  visits: string[];
  /** How many saves the last of them had sent. */
  saves?: number;
}

export function fingerprint(text: string): string {
  return [text, [...text].reverse().join('')].map((half) => seedFrom(half).toString(36)).join('-');
}

export function withVisit({ base, visits }: Lineage, visit: string): Lineage {
  return { base, visits: [...visits, visit].slice(-REMEMBERED_VISITS), saves: 0 };
}

/** Says which visit wrote a save, and makes each commit's text a new one. */
export function stamp(visit: string, saves: number): string {
  return `${visit}.${saves}`;
}

export function growsFrom({ base, visits, saves = Infinity }: Lineage, data: string): boolean {
  if (fingerprint(data) === base) return true;
  const [visit, number] = decodeSuspendData(data)?.stamp?.split('.') ?? [];
  // A browser that is killed can be left with a copy that is older than what it had sent.
  return visits.includes(visit) && !(visit === visits.at(-1) && Number(number) > saves);
}
