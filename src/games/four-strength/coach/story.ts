import type { Thought } from '../engine/solver';
import { playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import { SKILLS, type Skill } from '../model/skills';
import { chanceIn } from './chance';
import { punishment } from './punishment';
import { reviewOf, type Judgement } from './review';
import { turningPointOf, type TurningPoint } from './turning-point';

export interface Praise {
  move: Judgement;
  /** The skill that the move showed. Without one, it is just a move with nothing found against it. */
  skill?: Skill;
}

/** What is worth telling about a finished game. */
export interface Story {
  judgements: Judgement[];
  /** The move that lost the game. In a game without a loser, the last one that gave something away. */
  turningPoint?: TurningPoint;
  /** The win that the turning point allowed, played out to its end. */
  punished?: Position;
  /** One move of each player who has a good one. */
  praise: Praise[];
}

/** A child is waiting, and an opening move's deeper faults are beyond her sight. */
const GLANCE_NODES = 1500;

function lastSlip(judgements: Judgement[]): TurningPoint | undefined {
  const slip = judgements.filter(({ proven, better }) => proven && better.length).pop();
  return slip && { ply: slip.ply, column: slip.column, better: slip.better, saves: false };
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
  const loss = yield* turningPointOf(game, firstPly);
  const punished = loss && (yield* punishment(positions[loss.point.ply], loss.winnerScores));
  const judgements = yield* reviewOf(game, firstPly, GLANCE_NODES);
  const turningPoint = game.status === 'won' ? loss?.point : lastSlip(judgements);
  const blameless = judgements.filter(({ ply, better }) => !better.length && ply !== turningPoint?.ply);
  const lostFrom = game.status === 'won' ? (turningPoint?.ply ?? firstPly) : Infinity;
  return { judgements, turningPoint, punished, praise: yield* praiseIn(positions, blameless, lostFrom) };
}
