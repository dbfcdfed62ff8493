import { seedFrom } from '../../core/random';
import { decodeSuspendData } from './suspend-data';

const REMEMBERED_VISITS = 50;

/** Where a save comes from. It may replace what it grew from, and nothing else. */
export interface Lineage {
  /** The fingerprint of the suspend data that the first of the visits found. */
  base: string;
  /** The visits that have worked on it since. */
  visits: string[];
}

export function fingerprint(text: string): string {
  return [text, [...text].reverse().join('')].map((half) => seedFrom(half).toString(36)).join('-');
}

export function withVisit({ base, visits }: Lineage, visit: string): Lineage {
  return { base, visits: [...visits, visit].slice(-REMEMBERED_VISITS) };
}

/** Says which visit wrote a save, and makes each commit's text a new one. */
export function stamp(visit: string, commit: number): string {
  return `${visit}.${commit}`;
}

export function growsFrom({ base, visits }: Lineage, data: string): boolean {
  return fingerprint(data) === base || visits.includes(decodeSuspendData(data)?.stamp?.split('.')[0] ?? '');
}
