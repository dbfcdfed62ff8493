import { CHILD, type Lesson } from '../lesson';

export const win: Lesson = {
  watch: [
    { moves: '776655', claim: 'three' },
    { moves: '7766554', claim: 'you-win' },
    { moves: '223355', claim: 'gap' },
    { moves: '2233554', claim: 'you-win' },
  ],
  point: [
    { moves: '313137', player: CHILD },
    { moves: '446677', player: CHILD },
  ],
  marked: ['335566'],
  alone: ['626167', '112244'],
};
