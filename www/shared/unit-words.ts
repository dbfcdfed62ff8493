import { WEEKS_SHARE } from '../../src/games/four-strength/unit/plan';

export const UNIT_IN_WORDS = `It has a first check, six weeks and a last check, and the puzzles get easier or harder to suit each pupil. The weeks give ${WEEKS_SHARE}% of the grade, and the last check ${100 - WEEKS_SHARE}%.`;
