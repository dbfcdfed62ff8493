// The steps in which Look back tells a game's story.
import { present } from '../../../runtime/snapshot';
import { lastStand, reasonAfter, waysToWin, winningPlaces, winsNow } from '../coach/marks';
import type { Judgement } from '../coach/review';
import type { Story } from '../coach/story';
import { landingCell } from '../model/board';
import { after, playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import type { Skill } from '../model/skills';
import type { Moment, Snapshot } from '../types';

/** A move as it was played, or something said about it. */
interface Step {
  kind: 'move' | 'trap' | 'reply' | 'better' | 'built' | 'praise';
  move: Judgement;
  skill?: Skill;
}

/** Where no single move lost the game: the move with which the winner's last ways to win stood open. */
function builtAt(game: Position, { turningPoint, judgements }: Story): number | undefined {
  if (turningPoint || game.status !== 'won') return undefined;
  const firstPly = judgements[0].ply;
  return Math.max(firstPly, lastStand(game, firstPly - 1).position.moves.length);
}

export function stepsOf(game: Position, story: Story): Step[] {
  const { judgements, turningPoint, punished, praise } = story;
  const built = builtAt(game, story);
  const moves = judgements.flatMap((move): Step[] => {
    if (move.ply !== turningPoint?.ply) return [{ kind: move.ply === built ? 'built' : 'move', move }];
    const hasTrap = !!punished && punished.moves.length > move.ply + 1;
    const kinds = present<Step['kind']>('move', hasTrap && 'trap', punished && 'reply', 'better');
    return kinds.map((kind) => ({ kind, move }));
  });
  return [...moves, ...praise.map((praised): Step => ({ kind: 'praise', ...praised }))];
}

/** The turning point, or how the win was built, or else the last move. */
export function firstStep(game: Position, story: Story): number {
  const ply = story.turningPoint?.ply ?? builtAt(game, story) ?? game.moves.length;
  return story.judgements.findIndex((move) => move.ply === ply);
}

/** What the step shows and says, beyond the move itself. */
export function telling(
  { t, search, match }: Snapshot,
  story: Story,
  { kind, move, skill }: Step,
  moment: Moment,
): Partial<Moment> {
  const { position, names } = moment;
  const { ply, column, verdict } = move;
  const before = positionsOf(position)[ply - 1];
  const [player, other] = [playerToMove(before), playerToMove(position)];
  const values = { name: names[player], other: names[other], column, ply };
  const played = t('played', values);
  const { turningPoint, punished } = story;

  switch (kind) {
    case 'trap': {
      const stand = lastStand(punished!, ply);
      return { ...stand, look: [], playedOutFrom: ply, note: t('answer', { name: values.other }) };
    }
    case 'reply': {
      const { length } = lastStand(punished!, ply).position.moves;
      const note = t(length > ply ? 'won' : 'answer', { name: values.other });
      return { position: punished!, look: [], playedOutFrom: length, note };
    }
    case 'better': {
      const { better, saves } = turningPoint!;
      const [best] = better;
      const prevented = search('chance', before);
      const threats = prevented?.answers.includes(best) ? reasonAfter(before, prevented.skill, best) : [];
      const note = t(saves || !punished ? 'better' : 'maybeBetter', { column: best });
      return {
        position: after(before, best),
        look: [landingCell(before.board, best)],
        threats,
        note: saves ? `${note} ${t('saves', values)}` : note,
      };
    }
    case 'built': {
      const winner = winnerOf(match.state)!;
      const note = `${t('noTurningPoint')} ${t('built', { name: names[winner] })}`;
      return { status: t('howItWasWon'), threats: waysToWin(position, winner), note };
    }
    case 'praise':
      return {
        status: t('wellDone', values),
        threats: skill && reasonAfter(before, skill, column),
        note: `${played} ${t(skill ? `did-${skill}` : 'niceIdea')}`,
      };
    case 'move': {
      const plain = verdict === 'missed-win' || verdict === 'missed-block' || verdict === 'gift';
      const slip = plain ? verdict : ply !== turningPoint?.ply ? undefined : punished ? 'unknown' : 'mistake';
      if (!slip) return { note: verdict === 'mistake' ? `${played} ${t(verdict, values)}` : played };
      const near = slip === 'missed-win' ? winsNow(before, player) : waysToWin(position, other);
      const threats = near.length ? near : winningPlaces(position, other);
      return { threats, note: `${played} ${t(slip, values)}` };
    }
  }
}
