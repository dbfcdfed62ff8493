// Checks and times the solver on files of "moves score" lines, with a cold table and no book.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { printMachine, printTable } from './measure.js';
import { importSource } from './source.js';

const USAGE = `npm run bench:solver -- [--rules straight|classic] [--limit N] [--baseline COMMAND] FILE...
A file with "straight" in its name uses those rules, and any other classic.
The baseline is a solver for classic rules, such as c4solver from github.com/PascalPons/connect4.
It reads one position a line, and prints "moves score" for each.`;
/** The shell counts CPU time in steps of up to 10 ms. */
const LEAST_TIMED_MS = 200;

const text = { type: 'string' };
const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { rules: text, limit: text, baseline: text },
});
if (!files.length) console.log(`Using the tests' own positions. To choose others:\n${USAGE}\n`);
const engine = await importSource('games/four-strength/engine-entry', 'games/four-strength/engine/search');

/** The baseline's output lines and its CPU time, which the shell's `times` reports. */
function runBaseline(input) {
  const { stdout, stderr, status } = spawnSync('sh', ['-c', `${values.baseline} && times`], {
    input,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`The baseline failed: ${stderr}\n${USAGE}`);
  const lines = stdout.trim().split('\n');
  // The last two lines are the shell's own user and system time, and its children's.
  const times = [...lines.at(-1).matchAll(/(\d+)m([\d.]+)s/g)];
  const ms = times.reduce((sum, [, minutes, seconds]) => sum + minutes * 60_000 + seconds * 1000, 0);
  return { lines: lines.slice(0, -2), ms };
}

function measureBaseline(positions) {
  const { lines, ms } = runBaseline(positions.map((moves) => `${moves}\n`).join(''));
  if (lines.length !== positions.length)
    throw new Error(`The baseline answered ${lines.length} of ${positions.length} positions.\n${USAGE}`);
  // Its start-up is left out, as Node's is.
  return { scores: lines.map((line) => line.split(' ')[1]), ms: ms - runBaseline('').ms };
}

function measure(file) {
  const rules = values.rules ?? (basename(file).includes('straight') ? 'straight' : 'classic');
  const lines = readFileSync(file, 'utf8')
    .trim()
    .split(/[\r\n]+/)
    .slice(0, Number(values.limit ?? Infinity))
    .map((line) => line.trim().split(/\s+/));
  const [nodesBefore, start] = [engine.nodes, process.cpuUsage()];
  const scores = lines.map(([moves]) => engine.solve(moves, { rules }));
  const { user, system } = process.cpuUsage(start);
  const ms = (user + system) / 1000;
  const baseline = values.baseline && rules === 'classic' ? measureBaseline(lines.map(([moves]) => moves)) : undefined;
  const timed = baseline?.ms >= LEAST_TIMED_MS;

  const disagrees = (score, index) =>
    [lines[index][1], baseline?.scores[index]].some((other) => other !== undefined && Number(other) !== score);
  const wrong = scores.filter(disagrees).length;
  if (wrong) process.exitCode = 1;
  return {
    File: basename(file),
    Positions: lines.length,
    Wrong: wrong,
    Nodes: Math.round((engine.nodes - nodesBefore) / lines.length),
    'CPU ms': (ms / lines.length).toFixed(2),
    ...(values.baseline && {
      'Baseline ms': timed ? (baseline.ms / lines.length).toFixed(2) : '',
      Ratio: timed ? (ms / baseline.ms).toFixed(2) : '',
    }),
  };
}

printMachine('means for one position');
printTable(
  (files.length ? files : ['straight', 'classic'].map((rules) => `tests/fixtures/${rules}-positions.txt`)).map(measure),
);
