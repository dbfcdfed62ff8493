// A hand-in as a code: a list of whole numbers, each in base 16, where a symbol from 16 up means that more follows.
import { isRefused, type Result } from '../../../core/errors';
import { parseCode, printCode, refuseCode } from '../../../core/text-code';
import { QUESTIONS_A_SKILL } from '../check/question';
import type { CheckResult } from '../check/record';
import { PUZZLES_A_SKILL } from '../coach/ladder';
import { SOLVED_AT_FIRST_TRY } from '../coach/record';
import { LESSON_IDS } from '../lessons/lesson';
import { CELLS, RULES } from '../model/board';
import { readOpenPosition } from '../model/notation';
import { SKILLS } from '../model/skills';
import { MAX_OWN_PUZZLES, MAX_PUPILS, type HandIn, type OwnPuzzle, type PupilRecord } from './record';

export const HAND_IN_KIND = 'FSR';

const RESULTS = SOLVED_AT_FIRST_TRY + 1;
const RUNGS = RULES.length * SKILLS.length;
const LAST_DAY = 1_000_000;
const MAX_CHECKS = 2;
const CHECK_COUNTS = QUESTIONS_A_SKILL + 1;

function symbolsOf(number: number): number[] {
  return number < 16 ? [number] : [16 + (number % 16), ...symbolsOf(Math.floor(number / 16))];
}

/** Small digits as one number, the first one lowest. Puzzles that are still untried then cost nothing. */
function packed(digits: (number | boolean)[], base: number): number {
  return digits.reduceRight<number>((number, digit) => number * base + Number(digit), 0);
}

function pupilNumbers({ who, evidence, lessons, stuck, results, ownResults }: PupilRecord): number[] {
  const rungs = results.map((rung) => packed(rung, RESULTS));
  return [who, ...evidence.flat(), packed(lessons, 2), packed(stuck, 2), ...rungs, ...ownResults];
}

function checkNumbers({ checks }: PupilRecord): number[] {
  return [checks.length, ...checks.flatMap(({ day, right }) => [day, packed(right, CHECK_COUNTS)])];
}

export function printHandIn({ device, sequence, day, own, pupils }: HandIn): string {
  const positions = own.flatMap(({ rules, moves }) => [RULES.indexOf(rules), moves.length, ...[...moves].map(Number)]);
  const numbers = [device, sequence, day, own.length, ...positions, pupils.length, ...pupils.flatMap(pupilNumbers)];
  // The checks come last, and a code in which nobody has one ends before them.
  const checks = pupils.some((pupil) => pupil.checks.length) ? pupils.flatMap(checkNumbers) : [];
  return printCode(HAND_IN_KIND, [...numbers, ...checks].flatMap(symbolsOf)).replaceAll(' ', '');
}

/** Takes numbers from a code's symbols, and notes whether each was there and within its limit. */
class NumberReader {
  sound = true;
  private at = 0;

  constructor(private readonly symbols: number[]) {}

  get isAtEnd(): boolean {
    return this.at === this.symbols.length;
  }

  next(most: number = Number.MAX_SAFE_INTEGER): number {
    let number = 0;
    for (let worth = 1; this.at < this.symbols.length; worth *= 16) {
      const symbol = this.symbols[this.at++];
      number += worth * (symbol % 16);
      if (symbol < 16 && number <= most) return number;
      if (symbol < 16) break;
    }
    this.sound = false;
    return 0;
  }

  list<Item>(length: number, item: () => Item): Item[] {
    return Array.from({ length }, item);
  }

  digits(length: number, base: number): number[] {
    const number = this.next(base ** length - 1);
    return Array.from({ length }, (_, place) => Math.floor(number / base ** place) % base);
  }
}

function readOwnPuzzle(read: NumberReader): OwnPuzzle {
  const rules = RULES[read.next(RULES.length - 1)];
  const moves = read.list(read.next(CELLS), () => read.next(9)).join('');
  if (isRefused(readOpenPosition(moves, rules))) read.sound = false;
  return { rules, moves };
}

function readCounts(read: NumberReader): number[] {
  const [taken, seen] = [read.next(), read.next()];
  if (taken > seen) read.sound = false;
  return [taken, seen];
}

function readPupil(read: NumberReader, ownCount: number): Omit<PupilRecord, 'checks'> {
  return {
    who: read.next(),
    evidence: read.list(SKILLS.length, () => [...readCounts(read), ...readCounts(read)]),
    lessons: read.digits(LESSON_IDS.length, 2).map(Boolean),
    stuck: read.digits(LESSON_IDS.length, 2).map(Boolean),
    results: read.list(RUNGS, () => read.digits(PUZZLES_A_SKILL, RESULTS)),
    ownResults: read.list(ownCount, () => read.next(RESULTS - 1)),
  };
}

function readChecks(read: NumberReader): CheckResult[] {
  return read.list(read.next(MAX_CHECKS), () => ({
    day: read.next(LAST_DAY),
    right: read.digits(SKILLS.length, CHECK_COUNTS),
  }));
}

/** Finds the code in a text, which may be a link or a whole message. */
export function readHandIn(text: string): Result<HandIn> {
  const symbols = parseCode(HAND_IN_KIND, text);
  if (isRefused(symbols)) return symbols;
  const read = new NumberReader(symbols);
  const [device, sequence, day] = [read.next(), read.next(), read.next(LAST_DAY)];
  const own = read.list(read.next(MAX_OWN_PUZZLES), () => readOwnPuzzle(read));
  const records = read.list(read.next(MAX_PUPILS), () => readPupil(read, own.length));
  const hasChecks = !read.isAtEnd;
  const pupils = records.map((record) => ({ ...record, checks: hasChecks ? readChecks(read) : [] }));
  const isWhole = read.sound && read.isAtEnd && pupils.length > 0;
  return isWhole ? { device, sequence, day, own, pupils } : refuseCode('code-invalid');
}
