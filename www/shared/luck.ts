import { QUESTIONS } from '../../src/games/four-strength/check/question';
import { LUCK } from '../../src/games/four-strength/check/record';

export const LUCK_IN_WORDS = `Between two checks, a change of up to ${LUCK} right answers out of ${QUESTIONS} may be luck.`;
