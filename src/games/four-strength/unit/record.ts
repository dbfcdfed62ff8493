// What a save keeps of the unit, and what that opens.
import type { Progress, SkillProgress } from '../../../core/goal';
import type { Rows } from '../../../core/rows';
import { checksIn, scoreOf } from '../check/record';
import { isDone, starsOf } from '../coach/record';
import { DAYS_A_WEEK } from '../daily/day';
import { wasLeft } from '../lessons/record';
import { LEVELS, type Level } from '../model/game';
import { NAMED_PUZZLES, STEPS, WEEK_PUZZLES, WEEKS, WEEKS_SHARE, type Step } from './plan';

const PLAYED = 1;
const WON = 2;
/** With so many of a week's 16 stars, a child is quick. */
const QUICK_STARS = 14;

/** The row with the results of a week's puzzles. Weeks count from 0. */
export function weekRow(week: number): string {
  return `week${week}`;
}

export function resultsOf(rows: Rows, week: number): number[] {
  return Array.from({ length: WEEK_PUZZLES }, (_, slot) => rows[weekRow(week)]?.[slot] ?? 0);
}

/** The row `unit` has the seed of her draw, and then how each week's game ended. */
export function withSeed(rows: Rows, seed: number): Rows {
  return rows.unit ? rows : { ...rows, unit: [seed, ...WEEKS.map(() => 0)] };
}

/** The row `answered` has, for each week, how many of its puzzles have had an answer. They come in order. */
export function wasAnswered({ answered = [] }: Rows, week: number, slot: number): boolean {
  return slot < (answered[week] ?? 0);
}

export function withAnswered(rows: Rows, week: number, slot: number): Rows {
  return { ...rows, answered: WEEKS.map((_, other) => (other === week ? slot + 1 : (rows.answered?.[other] ?? 0))) };
}

export function hasWonGame({ unit = [] }: Rows, week: number): boolean {
  return unit[week + 1] === WON;
}

export function levelOf(rows: Rows, week: number): Level {
  return (WEEKS[week].level + Number(starsOf(resultsOf(rows, week)) >= QUICK_STARS)) as Level;
}

/** The row `unitGame` has the animal that she has asked for, and the week that the game is for, if any. */
export function withGameAsked(rows: Rows, level: Level, week?: number): Rows {
  return { ...rows, unitGame: week === undefined ? [level] : [level, week] };
}

export function gameAsked({ unitGame = [] }: Rows): { level: Level; week?: number } {
  const [level, week] = unitGame;
  return { level: LEVELS.find((known) => known === level) ?? WEEKS[0].level, week: WEEKS[week] && week };
}

/** Any game that is played to its end finishes the step, so that losing locks nobody out. */
export function withGameEnded(rows: Rows, won: boolean): Rows {
  const { week } = gameAsked(rows);
  if (week === undefined || !rows.unit) return rows;
  return { ...rows, unit: rows.unit.map((was, at) => (at === week + 1 ? Math.max(was, won ? WON : PLAYED) : was)) };
}

export function isStepDone(rows: Rows, week: number, step: Step): boolean {
  if (step === 'lesson') return wasLeft(rows, WEEKS[week].skill) || resultsOf(rows, week).some(isDone);
  if (step === 'game') return !!rows.unit?.[week + 1];
  return resultsOf(rows, week)
    .slice(0, step === 'puzzles' ? NAMED_PUZZLES : WEEK_PUZZLES)
    .every(isDone);
}

/** Undefined once the week is done. */
export function dueStep(rows: Rows, week: number): Step | undefined {
  return STEPS.find((step) => !isStepDone(rows, week, step));
}

/** The places on the map are the first check, the weeks and the last check. This is the last one's number. */
export const LAST_STOP = WEEKS.length + 1;

export interface Stop {
  done: boolean;
  open: boolean;
  /** The day on which it opens, if that is still to come. */
  opensOn?: number;
}

/** `starts` and `today` are days since 1970. By the calendar, what has opened stays open for a child who was away. */
export function stopsOf(rows: Rows, starts: number | undefined, today: number): Stop[] {
  const checks = checksIn(rows).length;
  const done = [checks > 0, ...WEEKS.map((_, week) => !dueStep(rows, week)), checks > 1];
  return done.map((isOver, stop) => {
    const isItsTurn = done.slice(0, stop).every(Boolean);
    if (!stop || starts === undefined) return { done: isOver, open: isOver || isItsTurn };
    const day = starts + DAYS_A_WEEK * (stop - 1);
    // The last check cannot be taken again, so it waits for the weeks, and they for the first check.
    const open = isOver || (stop === LAST_STOP ? isItsTurn : done[0] && today >= day);
    return { done: isOver, open, opensOn: !open && stop < LAST_STOP && today < day ? day : undefined };
  });
}

export function unitProgress(rows: Rows): Progress {
  const checks = checksIn(rows);
  const check = (id: string, at: number): SkillProgress => ({
    id,
    done: Number(!!checks[at]),
    total: 1,
    score: checks[at] ? scoreOf(checks[at]) : 0,
  });
  const weeks = WEEKS.map(({ skill }, week) => ({
    id: `week-${week + 1}-${skill}`,
    done: STEPS.filter((step) => isStepDone(rows, week, step)).length,
    total: STEPS.length,
    score: Math.floor((50 * starsOf(resultsOf(rows, week))) / WEEK_PUZZLES),
  }));
  const last = check('last-check', 1);
  const skills = [check('first-check', 0), ...weeks, last];
  const weeksScore = weeks.reduce((sum, { score }) => sum + score, 0) / weeks.length;
  return {
    goal: 'unit',
    done: skills.filter(({ done, total }) => done === total).length,
    total: skills.length,
    score: Math.floor((WEEKS_SHARE * weeksScore + (100 - WEEKS_SHARE) * last.score) / 100),
    skills,
  };
}
