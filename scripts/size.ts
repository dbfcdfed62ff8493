// Prints each drop-in's gzipped size, and fails if one is over its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAMES } from './build/games';

for (const { tag, budget } of GAMES) {
  const size = gzipSync(readFileSync(`dist/${tag}.js`)).length;
  console.log(`${tag}.js: ${size} bytes gzipped, of ${budget}${size > budget ? ': OVER BUDGET' : ''}`);
  if (size > budget) process.exitCode = 1;
}
