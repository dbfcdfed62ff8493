// Prints each drop-in's gzipped size, and fails if one is over its limit.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ELEMENTS } from './build/games';

for (const { tag, limit } of ELEMENTS) {
  const size = gzipSync(readFileSync(`dist/${tag}.js`)).length;
  console.log(`${tag}.js: ${size} bytes gzipped, of ${limit}${size > limit ? ': OVER ITS LIMIT' : ''}`);
  if (size > limit) process.exitCode = 1;
}
