import type { Thought } from '../engine/solver';
import { playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import { SKILLS, type Skill } from '../model/skills';
import { chanceIn, playOut } from './chance';
import { reviewOf, type Judgement } from './review';

export interface Praise {
  move: Judgement;
  /** The skill that the move showed. Without one, it is just a move with nothing found against it. */
  skill?: Skill;
}

/** What is worth telling about a finished game. */
export interface Story {
  judgements: Judgement[];
  /** The loser's last slip, or anyone's in a game without a loser. Failing that, the last move that hastened the loss. */
  turningPoint?: Judgement;
  /** How the opponent can answer that slip. */
  reply?: Position;
  /** One move of each player who has a good one. */
  praise: Praise[];
}

export function* storyOf(game: Position, first: number): Thought<Story> {
  const positions = positionsOf(game);
  const judgements = yield* reviewOf(game, first, true);
  const mover = (ply: number): number => playerToMove(positions[ply - 1]);
  const slips = judgements.filter(({ ply, better }) => better.length && mover(ply) !== winnerOf(game));
  const turningPoint = slips.filter(({ verdict }) => verdict !== 'good').pop() ?? slips.pop();
  const punished = turningPoint && turningPoint.verdict !== 'missed-win';
  const reply = punished ? yield* playOut(positions[turningPoint.ply]) : undefined;

  const praise: Praise[] = [];
  const rank = ({ skill }: Praise): number => SKILLS.indexOf(skill!);
  for (const move of judgements) {
    const { ply, column, better } = move;
    if (better.length) continue;
    const chance = yield* chanceIn(positions[ply - 1]);
    const found = { move, skill: chance?.answers.includes(column) ? chance.skill : undefined };
    const seat = mover(ply) - 1;
    if (!praise[seat] || rank(found) > rank(praise[seat])) praise[seat] = found;
  }
  return { judgements, turningPoint, reply, praise: praise.filter(Boolean) };
}
