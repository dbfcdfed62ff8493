// How likely this child is to solve a kind of puzzle. As in Math Garden, each answer moves a rating by its surprise.
import type { Rows } from '../../../core/rows';
import { evidenceFor } from '../coach/record';
import { SKILLS, type Skill } from '../model/skills';
import type { Order } from './make-puzzle';

// Ratings are in logits. These difficulties are estimates: they were not fitted to children's answers.
const DIFFICULTY: Record<Skill, number> = {
  win: -1.6,
  block: -0.9,
  'avoid-gift': -0.1,
  fork: 0.5,
  'stop-fork': 1,
  'win-in-three': 1.8,
};
const DIFFICULTY_A_COIN = 0.07;
/** The number of coins at which a skill has that difficulty. */
const USUAL_COINS = 10;

/** How far a whole surprise moves the rating for all skills, and that of the skill itself. */
const GENERAL_STEP = 0.3;
const SKILL_STEP = 0.25;
/** The general step begins this many times larger, and shrinks over so many first tries. */
const FIRST_BOOST = 3;
const BOOSTED_TRIES = 15;
const FARTHEST = 4;
/** A record of this many chances counts half. */
const HALF_TRUST = 8;

/** A row holds whole numbers from 0 up, so ratings are kept in hundredths above the lowest. */
function ratingsIn(rows: Rows): { general: number; skills: number[] } {
  const [general, ...skills] = [0, ...SKILLS].map((_, at) => (rows.rating?.[at] ?? 100 * FARTHEST) / 100 - FARTHEST);
  return { general, skills };
}

function toRow(ratings: number[]): number[] {
  return ratings.map((rating) => Math.round(100 * (FARTHEST + Math.max(-FARTHEST, Math.min(FARTHEST, rating)))));
}

/** What My progress says about a skill, from all her puzzles and games, beside a child of rating 0. */
function recordRating(rows: Rows, skill: Skill): number {
  const [taken, seen] = evidenceFor(rows, skill);
  const shown = Math.log((taken + 1) / (Math.max(0, seen - taken) + 1)) + DIFFICULTY[skill];
  return (0.5 * shown * seen) / (seen + HALF_TRUST);
}

function skillRating(rows: Rows, skill: Skill): number {
  return ratingsIn(rows).skills[SKILLS.indexOf(skill)] + recordRating(rows, skill);
}

export function chanceToSolve(rows: Rows, { skill, coins }: Order): number {
  const difficulty = DIFFICULTY[skill] + DIFFICULTY_A_COIN * (coins - USUAL_COINS);
  return 1 / (1 + Math.exp(difficulty - ratingsIn(rows).general - skillRating(rows, skill)));
}

/** After a first try. A hint counts as a miss. */
export function withRated(rows: Rows, puzzle: Order, right: boolean): Rows {
  const surprise = Number(right) - chanceToSolve(rows, puzzle);
  const { general, skills } = ratingsIn(rows);
  skills[SKILLS.indexOf(puzzle.skill)] += SKILL_STEP * surprise;
  const boost = Math.max(1, FIRST_BOOST * (1 - (rows.lately?.length ?? 0) / BOOSTED_TRIES));
  return { ...rows, rating: toRow([general + boost * GENERAL_STEP * surprise, ...skills]) };
}

/** Of the skills that she has met and has missed at times, the one furthest behind her others. */
export function weakestSkill(rows: Rows, among: readonly Skill[]): Skill | undefined {
  const missed = among.filter((skill) => {
    const [taken, seen] = evidenceFor(rows, skill);
    return seen - taken >= 2;
  });
  return missed.sort((a, b) => skillRating(rows, a) - skillRating(rows, b))[0];
}
