import { CHILD, type Lesson } from '../lesson';

export const fork: Lesson = {
  watch: [
    { moves: '4455', claim: 'can-trap' },
    { moves: '44553', claim: 'trap' },
    { moves: '445532', claim: 'one-blocked' },
    { moves: '4455326', claim: 'you-win' },
  ],
  point: [
    { moves: '33224', player: CHILD },
    { moves: '42665', player: CHILD },
  ],
  marked: ['4464'],
  alone: ['3743', '37113355'],
};
