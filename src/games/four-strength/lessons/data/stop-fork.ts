import { RIVAL, type Lesson } from '../lesson';

export const stopFork: Lesson = {
  watch: [
    { moves: '1554', claim: 'rival-can-trap' },
    { moves: '155413', claim: 'rival-trap' },
    { moves: '15543', claim: 'trap-stopped' },
  ],
  point: [{ moves: '137534', player: RIVAL }],
  marked: ['2416'],
  alone: ['155474', '737227'],
};
