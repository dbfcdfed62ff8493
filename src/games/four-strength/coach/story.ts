import type { Thought } from '../engine/solver';
import { playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import { SKILLS, type Skill } from '../model/skills';
import { chanceIn, type Chance } from './chance';
import { punishment } from './punishment';
import { reviewOf, type Judgement } from './review';
import { lossesIn, type TurningPoint } from './turning-point';

export interface Praise {
  move: Judgement;
  /** The skill that the move showed. Without one, it is just a move with nothing found against it. */
  skill?: Skill;
}

/** A move that Look back stops at. */
export interface Slip extends TurningPoint {
  /** The win that it allowed, played out to its end. A game without a loser has none. */
  punished?: Position;
  /** The game is known to have been lost before it. */
  wasLost?: boolean;
  /** What there was to see before it. */
  chance?: Chance;
}

/** What is worth telling about a finished game. */
export interface Story {
  judgements: Judgement[];
  /** The loser's, the earlier first. In a game without a loser, the last move that gave something away. */
  slips: Slip[];
  /** One move of each player who has a good one. */
  praise: Praise[];
}

/** A child is waiting, and an opening move's deeper faults are beyond her sight. */
const GLANCE_NODES = 1500;

function lastSlip(judgements: Judgement[]): Slip[] {
  const slips = judgements.filter(({ proven, better }) => proven && better.length);
  return slips.slice(-1).map(({ ply, column, better }) => ({ ply, column, better, saves: false }));
}

/** From ply `lostFrom` on, a move of the loser's is praised only if it shows a skill. */
function* praiseIn(positions: Position[], judgements: Judgement[], lostFrom: number): Thought<Praise[]> {
  const praise: Praise[] = [];
  const rank = ({ skill }: Praise): number => SKILLS.indexOf(skill!);
  for (const move of judgements) {
    const before = positions[move.ply - 1];
    const chance = yield* chanceIn(before);
    const found = { move, skill: chance?.answers.includes(move.column) ? chance.skill : undefined };
    const seat = playerToMove(before) - 1;
    const wasHopeless = move.ply >= lostFrom && playerToMove(before) !== winnerOf(positions.at(-1)!);
    if (wasHopeless && !found.skill) continue;
    if (!praise[seat] || rank(found) > rank(praise[seat])) praise[seat] = found;
  }
  return praise.filter(Boolean);
}

export function* storyOf(game: Position, firstPly: number): Thought<Story> {
  const positions = positionsOf(game);
  // First, so that it finds the table empty, as `turningPoint()` does.
  const losses = yield* lossesIn(game, firstPly);
  const punishedSlips: Slip[] = [];
  for (const { point, winnerScores, wasLost } of losses) {
    const { ply, column, better, saves } = point;
    const punished = yield* punishment(positions[ply], winnerScores);
    punishedSlips.push({ ply, column, better, saves, wasLost, punished });
  }
  const judgements = yield* reviewOf(game, firstPly, GLANCE_NODES);
  const slips = game.status === 'won' ? punishedSlips : lastSlip(judgements);
  for (const slip of slips) slip.chance = yield* chanceIn(positions[slip.ply - 1]);
  const blameless = judgements.filter(({ ply, better }) => !better.length && slips.every((slip) => slip.ply !== ply));
  const lostFrom = game.status === 'won' ? (slips[0]?.ply ?? firstPly) : Infinity;
  return { judgements, slips, praise: yield* praiseIn(positions, blameless, lostFrom) };
}
