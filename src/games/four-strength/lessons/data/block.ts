import { RIVAL, type Lesson } from '../lesson';

export const block: Lesson = {
  watch: [
    { moves: '711223', claim: 'rival-three' },
    { moves: '71122374', claim: 'rival-wins' },
    { moves: '7112234', claim: 'blocked' },
  ],
  point: [
    { moves: '152575', player: RIVAL },
    { moves: '733556', player: RIVAL },
  ],
  marked: ['177665'],
  alone: ['421272', '622445'],
};
