import { CHILD, type Lesson } from '../lesson';

export const rules: Lesson = {
  watch: [
    { moves: '4', claim: 'falls' },
    { moves: '44', claim: 'stacks' },
    { moves: '4455667', claim: 'across' },
    { moves: '4343434', claim: 'up' },
    { moves: '12233434474', claim: 'diagonal', only: 'classic' },
    { moves: '12233434474', claim: 'no-diagonal', only: 'straight' },
  ],
  point: [{ moves: '112233', player: CHILD }],
  marked: ['212127'],
  alone: ['445566'],
};
