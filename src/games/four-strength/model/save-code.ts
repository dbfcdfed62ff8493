import type { SaveCodeStyle } from '../../../core/save-code';

export const SAVE_CODE: SaveCodeStyle = {
  kind: 'FSF',
  words: [
    'rules":"straight',
    'rules":"classic',
    'player',
    'ties',
    '","computer":',
    'level',
    'lost',
    'tied',
    'position',
    'rows":{"',
    '":[',
    'straight',
    'classic',
    'avoid-gift',
    'stop-',
    'fork',
    'block',
    'win',
    '-in-three',
    ',0,0',
  ],
};
