/** Games that the tests play. */
export const WIN_ACROSS = '1122334';
export const WIN_UP_FOR_TWO = '12121232';
export const DIAGONAL = '12233434544';
export const FIVE_ACROSS = '112244553';
export const TIE = '117665621722436664351334277443327471552515';
export const LAST_COIN_WINS = '631227234537751553414453154242637716167626';

export const NO_SCORES = { player1: 0, player2: 0, ties: 0, canceled: 0 };
