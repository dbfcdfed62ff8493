import { RIVAL, type Lesson } from '../lesson';

export const avoidGift: Lesson = {
  watch: [
    { moves: '13237271', claim: 'out-of-reach' },
    { moves: '1323727144', claim: 'gift' },
    { moves: '132372716', claim: 'no-gift' },
  ],
  point: [{ moves: '56755667', player: RIVAL }],
  marked: ['55542412'],
  alone: ['66357553', '2414544512'],
};
