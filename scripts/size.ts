// Prints the gzipped size of each drop-in and of the tarball, and fails if one is over its limit.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ELEMENTS } from './build/games';

const TARBALL_LIMIT = 5_500_000;

function report(name: string, size: number, limit: number): void {
  console.log(`${name}: ${size} bytes gzipped, of ${limit}${size > limit ? ': OVER ITS LIMIT' : ''}`);
  if (size > limit) process.exitCode = 1;
}

for (const { tag, limit } of ELEMENTS) report(`${tag}.js`, gzipSync(readFileSync(`dist/${tag}.js`)).length, limit);

const packed = execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' });
const [tarball] = JSON.parse(packed) as { size: number }[];
report('The tarball', tarball.size, TARBALL_LIMIT);
