// All the steps of a whiteboard, and the one that it shows. No DOM.
import type { Picture } from './picture';

export interface Lesson {
  steps: Picture[];
  at: number;
}

/** Marking an earlier step keeps those that follow it. On the last, a mark is a step, so that Back takes it off. */
export function withStep({ steps, at }: Lesson, picture: Picture): Lesson {
  const onlyMarks = picture.board === steps[at].board && picture.next === steps[at].next;
  return onlyMarks && at < steps.length - 1
    ? { at, steps: steps.map((step, index) => (index === at ? picture : step)) }
    : { at: at + 1, steps: [...steps.slice(0, at + 1), picture] };
}
