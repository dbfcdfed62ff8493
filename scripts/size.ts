// Prints each drop-in's gzipped size, says which miss their budgets, and fails if one is over its ceiling.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAMES } from './build/games';

for (const { tag, budget, ceiling = budget } of GAMES) {
  const size = gzipSync(readFileSync(`dist/${tag}.js`)).length;
  const verdict = size > ceiling ? `: OVER ITS CEILING OF ${ceiling}` : size > budget ? ': budget missed' : '';
  console.log(`${tag}.js: ${size} bytes gzipped, of ${budget}${verdict}`);
  if (size > ceiling) process.exitCode = 1;
}
