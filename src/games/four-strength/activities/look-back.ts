import { present } from '../../../runtime/snapshot';
import type { Story } from '../coach/story';
import { lastCell, playerToMove, positionsOf, winnerOf, type Position } from '../model/position';
import type { ActivityRules, Intent, LookBack, Moment, Snapshot } from '../types';
import { firstStep, stepsOf, telling, titleOf } from './look-back-steps';
import { begin, GAME, namesAgainst } from './turns';

/** The child keeps her side: from a move of the computer's, she goes on with the turn after it, if there is one. */
function practiceFrom({ match }: Snapshot, positions: Position[], ply: number): Position {
  const before = positions[ply - 1];
  if (playerToMove(before) !== match.setup.computer) return before;
  return positions[ply].status === 'playing' ? positions[ply] : positions[ply - 2];
}

function stepMoment(snapshot: Snapshot, story: Story, at: number, shared: Moment): Moment {
  const { match, t } = snapshot;
  const steps = stepsOf(match.state, story);
  const { ply } = steps[at].move;
  const positions = positionsOf(match.state);
  const lookBack: LookBack = { kind: 'look-back', story, at };
  const go = (by: number): Intent => ({
    type: 'show',
    activity: { ...lookBack, at: (at + by + steps.length) % steps.length },
    played: true,
  });
  const here = practiceFrom(snapshot, positions, ply);
  const slip = steps[at].slip ?? story.slips[0];
  const lostAt = slip?.punished && slip.ply;
  // Past the turning point, every move of the loser's would lose again.
  const goesBack = !!lostAt && here.moves.length > lostAt && playerToMove(here) !== winnerOf(match.state);
  const from = goesBack ? positions[lostAt - 1] : here;
  const moment: Moment = {
    ...shared,
    position: positions[ply],
    player: playerToMove(positions[ply - 1]),
    status: t(titleOf(steps[at]), { ply }),
    look: [lastCell(positions[ply])!],
    actions: present(
      { name: 'back', label: t('back'), intent: go(-1) },
      { name: 'next', label: t('next'), intent: go(1), primary: true },
      // Where the win was already built, every move would lose again.
      steps[at].kind !== 'built' && {
        name: 'retry',
        label: goesBack ? t('tryFromMove', { ply: lostAt }) : t('tryFromHere'),
        intent: begin({ kind: 'practice', from, position: from, lookBack }),
      },
      ...shared.actions,
    ),
  };
  return { ...moment, ...telling(snapshot, steps[at], moment) };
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
      activity: { ...activity, story, at: firstStep(state, story) },
    });
    return [{ key: 'story', search: { name: 'story', args: [state, firstPly] }, message }];
  },
};
