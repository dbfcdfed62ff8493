import { registerLocale } from 'four-strength';

// The Welsh is model-translated. A text that is missing here stays in English.
registerLocale('cy', { player1: 'Chwaraewr 1', player2: 'Chwaraewr 2', help: 'Cymorth', close: 'Cau' });

/** The app's own words. */
export const WORDS = {
  en: {
    pupil: 'Pupil',
    language: 'Language',
    newGame: 'New game',
    undo: 'Undo',
    hint: 'Hint',
    help: 'Help',
    moves: 'Moves',
    column: 'Column',
  },
  cy: {
    pupil: 'Disgybl',
    language: 'Iaith',
    newGame: 'Gêm newydd',
    undo: 'Dadwneud',
    hint: 'Awgrym',
    help: 'Cymorth',
    moves: 'Symudiadau',
    column: 'Colofn',
  },
};

export type Language = keyof typeof WORDS;
