import type { Rules } from '../model/board';

/**
 * For each skill, one digit for each puzzle of the ladder: the first column that it is right to press. With these a
 * draw needs no search. 0 marks a trap that over two columns stop, which is too easy to guess. A test checks them.
 */
export const KEY_COLUMNS: Record<Rules, string[]> = {
  straight: [
    '45777767453375466324',
    '56521431352462737432',
    '41444144144442444441',
    '24445343644443424525',
    '33002000055000202200',
    '21411441222454424422',
  ],
  classic: [
    '77776623543345565333',
    '55654452533627355442',
    '34237254654453446242',
    '34425525533533336533',
    '20000203050704703123',
    '44434766315322243527',
  ],
};
