// The steps in which Look back tells a game's story.
import { present } from '../../../runtime/snapshot';
import { lastStand, reasonAfter, waysToWin, winningPlaces, winsNow } from '../coach/marks';
import type { Judgement } from '../coach/review';
import type { Slip, Story } from '../coach/story';
import { landingCell } from '../model/board';
import { after, playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import type { Skill } from '../model/skills';
import type { Moment, Snapshot } from '../types';

/** A move as it was played, or something said about it. */
interface Step {
  kind: 'move' | 'trap' | 'reply' | 'better' | 'built' | 'praise';
  move: Judgement;
  skill?: Skill;
  slip?: Slip;
}

/** Where no single move lost the game: the move with which the winner's last ways to win stood open. */
function builtAt(game: Position, { slips, judgements }: Story): number | undefined {
  if (slips.length || game.status !== 'won') return undefined;
  const firstPly = judgements[0].ply;
  return Math.max(firstPly, lastStand(game, firstPly - 1).position.moves.length);
}

function slipSteps({ judgements }: Story, slip: Slip): Step[] {
  const { ply, punished } = slip;
  const move = judgements.find((judged) => judged.ply === ply)!;
  const hasTrap = !!punished && punished.moves.length > ply + 1;
  const kinds = present<Step['kind']>('move', hasTrap && 'trap', punished && 'reply', 'better');
  return kinds.map((kind) => ({ kind, move, slip }));
}

/** A second slip is told right after the first, since a child would not press through all the moves between. */
export function stepsOf(game: Position, story: Story): Step[] {
  const { judgements, slips, praise } = story;
  const built = builtAt(game, story);
  const moves = judgements.flatMap((move): Step[] =>
    move.ply === slips[0]?.ply
      ? slips.flatMap((slip) => slipSteps(story, slip))
      : [{ kind: move.ply === built ? 'built' : 'move', move }],
  );
  return [...moves, ...praise.map((praised): Step => ({ kind: 'praise', ...praised }))];
}

/** The first slip, or how the win was built, or else the last move. */
export function firstStep(game: Position, story: Story): number {
  const ply = story.slips[0]?.ply ?? builtAt(game, story) ?? game.moves.length;
  return story.judgements.findIndex((move) => move.ply === ply);
}

/** A loss has a turning point only where search has proved that the game could still be saved. */
export function titleOf({ slip }: Step): 'moveNumber' | 'turningPoint' | 'slip' {
  if (!slip) return 'moveNumber';
  return slip.saves || !slip.punished ? 'turningPoint' : 'slip';
}

function harmOf({ punished, wasLost }: Slip): 'unknown' | 'alreadyLost' | 'mistake' {
  return wasLost ? 'alreadyLost' : punished ? 'unknown' : 'mistake';
}

/** What the step shows and says, beyond the move itself. */
export function telling({ t, match }: Snapshot, { kind, move, skill, slip }: Step, moment: Moment): Partial<Moment> {
  const { position, names } = moment;
  const { ply, column, verdict } = move;
  const before = positionsOf(position)[ply - 1];
  const [player, other] = [playerToMove(before), playerToMove(position)];
  const values = { name: names[player], other: names[other], column, ply };
  const played = t('played', values);
  const punished = slip?.punished;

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
      const { better, saves, chance } = slip!;
      const [best] = better;
      const threats = chance?.answers.includes(best) ? reasonAfter(before, chance.skill, best) : [];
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
      const harm = plain ? verdict : slip && harmOf(slip);
      if (!harm) return { note: verdict === 'mistake' ? `${played} ${t(verdict, values)}` : played };
      const near = harm === 'missed-win' ? winsNow(before, player) : waysToWin(position, other);
      const threats = near.length ? near : winningPlaces(position, other);
      return { threats, note: `${played} ${t(harm, values)}` };
    }
  }
}
