// Gathers what a device's saves hold. A pupil has one record, whichever activities she has played there.
import type { HandIn, HandInRequest } from '../../../core/hand-in';
import { parseJson } from '../../../core/json';
import { pictureId, sharedId } from '../../../core/learner';
import { seedFrom } from '../../../core/random';
import { rowsCodec, type Rows } from '../../../core/rows';
import { parseRecord, unclaimedValue } from '../../../core/saved-record';
import { checksIn, totalOf, type CheckResult } from '../check/record';
import { ladder, type ListedPuzzle } from '../coach/ladder';
import { readPuzzleList } from '../coach/puzzle-list';
import { evidenceFor, isDone, resultOf, rungsOf, SOLVED, SOLVED_AT_FIRST_TRY, TRIED } from '../coach/record';
import { dayOf } from '../daily/day';
import { LESSON_IDS } from '../lessons/lesson';
import { isFinished, isStuck } from '../lessons/record';
import { RULES } from '../model/board';
import { SKILLS } from '../model/skills';
import { printHandIn } from './code';
import { deviceLabel, FIRST_LEARNER, PICTURES, type PupilRecord } from './record';

function savesOf(learner: string, stored: HandInRequest['stored']): Rows[] {
  return stored.flatMap<Rows>(([key, value]) => {
    const names = parseJson(/^four-strength:(\[.*\]):progress$/.exec(key)?.[1] ?? '');
    if (!Array.isArray(names)) return [];
    // An activity that she has not opened lately may still lie under the name that all her spellings shared.
    const ownKey = `four-strength:${JSON.stringify([names[0], learner])}:progress`;
    if (names[1] === sharedId(learner) && !stored.some(([other]) => other === ownKey))
      return unclaimedValue(rowsCodec, value) ?? [];
    const record = names[1] === learner ? parseRecord(rowsCodec, value) : undefined;
    return typeof record === 'object' && record.value ? [record.value] : [];
  });
}

/** The report asks only whether she knew it, found it later, or has yet to. */
function handedIn(result: number): number {
  return result <= SOLVED_AT_FIRST_TRY ? result : isDone(result) ? SOLVED : TRIED;
}

/** A puzzle that she missed in any activity counts as missed, even if she knew it in another. */
function resultOver(saves: Rows[], puzzle: ListedPuzzle): number {
  const results = saves.map((rows) => handedIn(resultOf(rows, puzzle)));
  const best = Math.max(0, ...results);
  return results.includes(TRIED) || results.includes(SOLVED) ? Math.min(best, SOLVED) : best;
}

/** Two saves do not tell which check of one day came first. The better one is put first, so that no rise is made up. */
function checksOver(saves: Rows[]): CheckResult[] {
  const taken = saves
    .flatMap((rows) => checksIn(rows).map((check, place) => ({ check, place })))
    .sort((a, b) => a.check.day - b.check.day || a.place - b.place || totalOf(b.check) - totalOf(a.check))
    .map(({ check }) => check);
  return taken.filter((_, at) => at === 0 || at === taken.length - 1);
}

function recordOf(who: number, saves: Rows[], own: ListedPuzzle[]): PupilRecord {
  const total = (counts: number[][]): number[] =>
    [0, 1, 2, 3].map((at) => counts.reduce((sum, row) => sum + row[at], 0));
  const rungs = RULES.flatMap((rules) => rungsOf(ladder(rules)));
  return {
    who,
    evidence: SKILLS.map((skill) => total(saves.map((rows) => evidenceFor(rows, skill)))),
    lessons: LESSON_IDS.map((lesson) => saves.some((rows) => isFinished(rows, lesson))),
    stuck: LESSON_IDS.map((lesson) => lesson !== 'rules' && saves.some((rows) => isStuck(rows, lesson))),
    results: rungs.map(([, puzzles]) => puzzles.map((puzzle) => resultOver(saves, puzzle))),
    ownResults: own.map((puzzle) => resultOver(saves, puzzle)),
    checks: checksOver(saves),
  };
}

function hasWork({ evidence, lessons, results, ownResults, checks }: PupilRecord): boolean {
  return [...evidence.flat(), ...lessons, ...results.flat(), ...ownResults, ...checks].some(Boolean);
}

/** The code for all of a shared device's pictures, or for its one pupil. Undefined if nobody has done anything yet. */
export function collectHandIn(request: HandInRequest): HandIn | undefined {
  const { stored, profiles, learner, device, sequence } = request;
  const people = profiles
    ? PICTURES.map((picture, at) => ({ who: at + 1, saves: savesOf(pictureId(picture), stored) }))
    : [{ who: learner ? FIRST_LEARNER + seedFrom(learner) : 0, saves: savesOf(learner, stored) }];
  const own = RULES.flatMap((rules) =>
    readPuzzleList(request.puzzles, rules).puzzles.flatMap((puzzle) =>
      puzzle.rung === 'own' && people.some(({ saves }) => resultOver(saves, puzzle)) ? { ...puzzle, rules } : [],
    ),
  );
  const pupils = people.map(({ who, saves }) => recordOf(who, saves, own)).filter(hasWork);
  if (!pupils.length) return undefined;
  return { code: printHandIn({ device, sequence, day: dayOf(request.date), own, pupils }), label: deviceLabel(device) };
}
