// What a device hands in to the teacher. It holds no name.
import type { CheckResult } from '../check/record';
import type { Rules } from '../model/board';

/** A hand-in names a picture by its place in this list, so only ever append to it. */
export const PICTURES = ['cat', 'fish', 'sun', 'tree', 'moon', 'boat', 'house', 'heart', 'crown'] as const;

/** A pupil who is told apart by `learner` has a number from here up. Those below are the pictures, from 1. */
export const FIRST_LEARNER = 100;

export const MAX_OWN_PUZZLES = 200;
export const MAX_PUPILS = PICTURES.length;

/** A teacher's own position. */
export interface OwnPuzzle {
  rules: Rules;
  moves: string;
}

export interface PupilRecord {
  /** 0 is the only pupil of a device. */
  who: number;
  /** For each skill: chances taken and seen without help, and then with it. */
  evidence: number[][];
  /** For each lesson: is it finished? */
  lessons: boolean[];
  /** For each lesson: has she had three misses in a row at its skill? */
  stuck: boolean[];
  /** For each set of rules and each skill in turn, the result of each puzzle on the map. */
  results: number[][];
  /** The result of each of the hand-in's own puzzles. */
  ownResults: number[];
  /** None, her first check alone, or her first and her latest. */
  checks: CheckResult[];
}

export interface HandIn {
  /** A random number that the device keeps. */
  device: number;
  /** Counts the device's hand-ins. It tells the newer of two, even where the clock is wrong. */
  sequence: number;
  /** Days since 1970. */
  day: number;
  own: OwnPuzzle[];
  pupils: PupilRecord[];
}

/** Four digits by which a teacher can match a row to a tablet. Letters could spell a word. */
export function deviceLabel(device: number): string {
  return String(device % 10_000).padStart(4, '0');
}
