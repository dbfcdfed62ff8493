import type { Choices } from '../shared/controls';
import { boardSheets } from './board';
import { checkSheets } from './check';
import { certificates, letterHome } from './for-home';
import { puzzleSheets } from './puzzles';
import type { SheetMaker } from './sheet';
import { tangramSheets } from './tangrams';

/** Each sheet, and the fields of form.tsx that it asks for. */
export const SHEETS: Record<string, { label: string; make: SheetMaker; fields: (choices: Choices) => string[] }> = {
  puzzles: {
    label: 'Six puzzles',
    make: puzzleSheets,
    fields: ({ skill }) => ['skill', skill === 'own' ? 'puzzles' : 'level', 'rules', 'key'],
  },
  check: { label: 'The check', make: checkSheets, fields: () => ['form', 'rules', 'key'] },
  board: { label: 'Board and coins', make: boardSheets, fields: () => ['rules'] },
  tangrams: {
    label: 'Tangrams',
    make: tangramSheets,
    fields: ({ figure }) => ['figure', ...(figure ? [] : ['level']), 'key'],
  },
  certificate: { label: 'Certificate', make: certificates, fields: () => ['names'] },
  letter: { label: 'Letter home', make: letterHome, fields: () => ['link', 'rules'] },
};
