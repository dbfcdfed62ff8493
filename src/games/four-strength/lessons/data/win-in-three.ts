import { CHILD, type Lesson } from '../lesson';

export const winInThree: Lesson = {
  watch: [
    { moves: '57554245', claim: 'can-plan' },
    { moves: '575542453', claim: 'forcing' },
    { moves: '57554245363', claim: 'then-trap' },
    { moves: '5755424536326', claim: 'you-win' },
  ],
  point: [{ moves: '56556726344', player: CHILD }],
  marked: ['53414455'],
  alone: ['41634264'],
};
