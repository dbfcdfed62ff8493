import type { Judgement } from '../coach/review';
import type { Story } from '../coach/story';
import { landingCell, otherPlayer } from '../model/board';
import { after, lastCell, playerToMove, positionsOf } from '../model/position';
import type { Skill } from '../model/skills';
import type { ActivityRules, Intent, LookBack, Moment, Snapshot } from '../types';
import { begin, GAME, namesAgainst } from './turns';

/** A move as it was played, or something said about it. */
interface Step {
  kind: 'move' | 'reply' | 'better' | 'praise';
  move: Judgement;
  skill?: Skill;
}

function stepsOf({ judgements, turningPoint, reply, praise }: Story): Step[] {
  const moves = judgements.flatMap((move): Step[] => {
    if (move.ply !== turningPoint?.ply) return [{ kind: 'move', move }];
    return [{ kind: 'move', move }, ...(reply ? [{ kind: 'reply' as const, move }] : []), { kind: 'better', move }];
  });
  return [...moves, ...praise.map((praised): Step => ({ kind: 'praise', ...praised }))];
}

/** The turning point, or else the last move. */
function firstStep({ judgements, turningPoint }: Story): number {
  return turningPoint ? judgements.findIndex(({ ply }) => ply === turningPoint.ply) : judgements.length - 1;
}

function stepMoment(snapshot: Snapshot, story: Story, at: number, shared: Moment): Moment {
  const { match, t } = snapshot;
  const steps = stepsOf(story);
  const { kind, move, skill } = steps[at];
  const { ply, column, verdict, better } = move;
  // A move that hastened a sure loss has the words of one that search could not judge: a win could be forced.
  const slip = verdict === 'good' ? 'unknown' : verdict;
  const [before, position] = positionsOf(match.state).slice(ply - 1);
  const player = playerToMove(before);
  const values = { name: shared.names[player], other: shared.names[otherPlayer(player)], column, ply };
  const lookBack: LookBack = { kind: 'look-back', story, at };
  const go = (by: number): Intent => ({
    type: 'show',
    activity: { ...lookBack, at: (at + by + steps.length) % steps.length },
  });
  const title = kind === 'praise' ? 'wellDone' : ply === story.turningPoint?.ply ? 'turningPoint' : 'moveNumber';
  const moment: Moment = {
    ...shared,
    position,
    player,
    status: t(title, values),
    look: [lastCell(position)!],
    actions: [
      { name: 'back', label: t('back'), intent: go(-1) },
      { name: 'next', label: t('next'), intent: go(1), primary: true },
      {
        name: 'retry',
        label: t('tryFromHere'),
        intent: begin({ kind: 'practice', from: before, position: before, lookBack }),
      },
      ...shared.actions,
    ],
  };

  if (kind === 'reply')
    return { ...moment, position: story.reply!, playedOutFrom: ply, note: t('answer', { name: values.other }) };
  if (kind === 'better') {
    const note = t(slip === 'unknown' ? 'maybeBetter' : 'better', { column: better[0] });
    return { ...moment, position: after(before, better[0]), look: [landingCell(before.board, better[0])], note };
  }
  const praise = kind === 'praise' ? t(skill ? `did-${skill}` : 'niceIdea') : '';
  return { ...moment, note: `${t('played', values)} ${better.length ? t(slip, values) : praise}` };
}

export const lookBack: ActivityRules<LookBack> = {
  moment(snapshot, { story, at = 0 }) {
    const { match, t } = snapshot;
    const waiting: Moment = {
      position: match.state,
      names: namesAgainst(snapshot, match.setup.computer),
      computer: match.setup.computer,
      status: t('review'),
      note: t('wait'),
      actions: [{ name: 'done', label: t('done'), intent: begin(GAME) }],
    };
    return story ? stepMoment(snapshot, story, at, waiting) : waiting;
  },

  tasks({ match: { state, moves } }, activity) {
    if (activity.story) return [];
    const firstPly = state.moves.length - moves.length + 1;
    const message = (story: Story): Intent => ({
      type: 'show',
      activity: { ...activity, story, at: firstStep(story) },
    });
    return [{ key: 'story', search: { name: 'story', args: [state, firstPly] }, message }];
  },
};
