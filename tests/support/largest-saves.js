import { createHash } from 'node:crypto';
import { REMEMBERED_MATCHES } from '../../src/core/tally';
import { TIE } from './games.js';

// Every field at its longest, filled with noise so that it hardly compresses.
const noise = (seed) => BigInt(`0x${createHash('sha256').update(String(seed)).digest('hex')}`);
const id = (seed) => noise(seed).toString(36).slice(0, 12);
const record = (fields) => JSON.stringify({ format: 1, ...fields });

function tally(names, digits = 15) {
  const totals = Object.fromEntries(names.map((name) => [name, Number(noise(name).toString().slice(0, digits))]));
  return record({ totals, counted: Array.from({ length: REMEMBERED_MATCHES }, (_, index) => id(names[0] + index)) });
}

export const LARGEST_SAVES = {
  'four-strength': () => ({
    match: record({ id: id(0), setup: { rules: 'straight' }, moves: [...TIE].map(Number) }),
    scores: tally(['player1', 'player2', 'ties', 'canceled', 'finished', 'won']),
    preferences: record({ choices: { rules: ['straight', 'straight'], sound: ['off', 'off'] } }),
  }),
};
