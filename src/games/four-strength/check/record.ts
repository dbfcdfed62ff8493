// What a save keeps of the check: the taking under way, and the first and the latest result.
import type { Progress } from '../../../core/goal';
import type { Rows } from '../../../core/rows';
import { RULES, type Rules } from '../model/board';
import { SKILLS } from '../model/skills';
import { QUESTIONS, QUESTIONS_A_SKILL, skillsOf } from './question';

/** A simulated player who learns nothing gains more than this only rarely. See `npm run bench:marks`. */
export const LUCK = 4;

export interface Taking {
  /** Its questions follow from this and the rules. */
  seed: number;
  rules: Rules;
  /** 1 or 0 for each question that has been answered. */
  marks: number[];
}

export interface CheckResult {
  /** Days since 1970. */
  day: number;
  /** How many were right, for each skill. */
  right: number[];
}

export function takingIn({ check = [] }: Rows): Taking | undefined {
  const [seed, rulesPlace, ...marks] = check;
  return RULES[rulesPlace] && { seed, rules: RULES[rulesPlace], marks };
}

export function withTaking(rows: Rows, { seed, rules, marks }: Taking): Rows {
  return { ...rows, check: [seed, RULES.indexOf(rules), ...marks] };
}

function resultIn([day, ...right]: number[] = []): CheckResult | undefined {
  return right.length === SKILLS.length ? { day, right } : undefined;
}

/** None, the first alone, or the first and the latest. */
export function checksIn({ firstCheck, lastCheck }: Rows): CheckResult[] {
  return [firstCheck, lastCheck].flatMap((row) => resultIn(row) ?? []);
}

/** The last answer also keeps the result. */
export function withAnswer(rows: Rows, taking: Taking, right: boolean, day: number): Rows {
  const marks = [...taking.marks, Number(right)];
  const answered = withTaking(rows, { ...taking, marks });
  if (marks.length < QUESTIONS) return answered;
  const asked = skillsOf(taking.seed);
  const counts = SKILLS.map((skill) => marks.filter((mark, at) => mark && asked[at] === skill).length);
  return { ...answered, [resultIn(rows.firstCheck) ? 'lastCheck' : 'firstCheck']: [day, ...counts] };
}

export function totalOf({ right }: CheckResult): number {
  return right.reduce((sum, count) => sum + count, 0);
}

export function scoreOf(result: CheckResult): number {
  return Math.floor((100 * totalOf(result)) / QUESTIONS);
}

/** A smaller rise may be luck. */
export function hasGrown([first, latest]: CheckResult[]): boolean {
  return !!latest && totalOf(latest) - totalOf(first) > LUCK;
}

/** There is no score until the last question is answered. */
export function checkProgress(rows: Rows): Progress {
  const done = Math.min(takingIn(rows)?.marks.length ?? 0, QUESTIONS);
  const result = done === QUESTIONS ? checksIn(rows).at(-1) : undefined;
  const skills = result?.right.map((count, step) => ({
    id: SKILLS[step],
    done: QUESTIONS_A_SKILL,
    total: QUESTIONS_A_SKILL,
    score: (100 * count) / QUESTIONS_A_SKILL,
  }));
  return { goal: 'check', done, total: QUESTIONS, score: result ? scoreOf(result) : 0, ...(skills && { skills }) };
}
