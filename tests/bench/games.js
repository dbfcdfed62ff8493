// Input, start-up and memory figures of the built drop-ins, in Chromium.
import { parseArgs } from 'node:util';
import { lab } from '../support/browser.js';
import { mainThread } from './games/main-thread.js';
import { memory } from './games/memory.js';
import { paint } from './games/paint.js';
import { BARE_BOARD, PLAYERS } from './games/players.js';
import { startUp } from './games/start-up.js';
import { THROTTLE } from './games/turns.js';
import { printMachine, printTable } from './measure.js';

const PARTS = {
  'main-thread': { run: mainThread, title: 'Main-thread time for a hover and a press. Aim: a ratio of at most 1.45.' },
  paint: { run: paint, title: 'Press to paint. Aim: no long task.' },
  'start-up': {
    run: startUp,
    title: 'Script to playable. Aim: a ratio of at most 0.8 for the game, and 0.5 for the board.',
  },
  memory: { run: memory, title: 'Memory of <four-strength>, after a garbage collection.' },
};
const GAMES = Object.keys(PLAYERS).filter((tag) => tag !== BARE_BOARD);
const USAGE = `npm run bench -- [PART...] [GAME...] [--presses N] [--loads N] [--no-scorm]
Parts: ${Object.keys(PARTS).join(', ')}. Games: ${GAMES.join(', ')}. Naming none runs all.`;

function refuse(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(1);
}

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { presses: { type: 'string' }, loads: { type: 'string' }, 'no-scorm': { type: 'boolean' } },
});
for (const name of names) {
  if (![...Object.keys(PARTS), ...GAMES].includes(name)) refuse(`"${name}" is neither a part nor a game.`);
}

function chosen(all) {
  const named = all.filter((name) => names.includes(name));
  return named.length ? named : all;
}

function count(option) {
  if (values[option] === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(values[option])) refuse(`--${option} takes a whole number from 1.`);
  return Number(values[option]);
}

const settings = { games: chosen(GAMES), presses: count('presses'), loads: count('loads'), scorm: !values['no-scorm'] };
await lab.start();
try {
  printMachine(await lab.browser.version(), `${THROTTLE}× CPU throttling`);
  for (const part of chosen(Object.keys(PARTS))) {
    console.log(`${PARTS[part].title}\n`);
    printTable(await PARTS[part].run(settings));
    const crashes = await lab.reset();
    if (crashes.length) throw new Error(`A page threw: ${crashes.join('; ')}`);
  }
} finally {
  await lab.stop();
}
