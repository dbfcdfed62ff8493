import type { Player, Rules } from '../model/board';
import type { Claim } from './claims';
import { avoidGift } from './data/avoid-gift';
import { block } from './data/block';
import { fork } from './data/fork';
import { rules } from './data/rules';
import { stopFork } from './data/stop-fork';
import { win } from './data/win';
import { winInThree } from './data/win-in-three';
import type { Lesson, LessonId } from './lesson';

const LESSONS: Record<LessonId, Lesson> = {
  rules,
  win,
  block,
  'avoid-gift': avoidGift,
  fork,
  'stop-fork': stopFork,
  'win-in-three': winInThree,
};

export type Step = { moves: string } & (
  { stage: 'watch'; claim: Claim } | { stage: 'point'; player: Player } | { stage: 'marked' | 'alone' }
);

export function stepsOf(id: LessonId, inForce: Rules): Step[] {
  const { watch, point, marked, alone } = LESSONS[id];
  return [
    ...watch.filter(({ only = inForce }) => only === inForce).map((step): Step => ({ stage: 'watch', ...step })),
    ...point.map((step): Step => ({ stage: 'point', ...step })),
    ...marked.map((moves): Step => ({ stage: 'marked', moves })),
    ...alone.map((moves): Step => ({ stage: 'alone', moves })),
  ];
}
