// Fails if a page's styles or scripts use something that the oldest supported browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { tooNew } from './build/too-new';

/** The server runs in Node, and `addStyles` has a second way for browsers without the first. */
const EXEMPT = /^src.(lounge.server.|platform.styles\.ts)/;

const findings = ['src', 'www']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((path) => /\.(css|html|tsx?)$/.test(path) && !EXEMPT.test(path))
  .flatMap((path) => tooNew(path, readFileSync(path, 'utf8')));

for (const finding of findings) console.error(`${finding} is too new for Safari 15.4, Chrome 102 or Firefox 102`);
if (findings.length) process.exitCode = 1;
