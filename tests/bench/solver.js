// Checks and times the solver on files of "moves score" lines, with a cold table and no book.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { printMachine, printTable } from './measure.js';
import { importSource } from './source.js';

const USAGE = `npm run bench:solver -- [--rules straight|classic] [--limit N] [--baseline "command {rules}"] FILE...
A file with "straight" in its name uses those rules, and any other classic.
The baseline reads positions on standard input, and prints "moves score nodes cpu_microseconds" for each.`;

const text = { type: 'string' };
const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { rules: text, limit: text, baseline: text },
});
if (!files.length) console.log(`Using the tests' own positions. To choose others:\n${USAGE}\n`);
const engine = await importSource('games/four-strength/engine-entry', 'games/four-strength/engine/search');

function runBaseline(lines, rules) {
  const input = lines.map(([moves]) => `${moves}\n`).join('');
  const { stdout, stderr, status } = spawnSync(values.baseline.replaceAll('{rules}', rules), {
    shell: true,
    input,
    encoding: 'utf8',
  });
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  if (status !== 0 || rows.length !== lines.length || rows.some((row) => row.length < 4))
    throw new Error(`The baseline failed: ${stderr}\n${USAGE}`);
  return rows;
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
  const baseline = values.baseline && runBaseline(lines, rules);

  const disagrees = (score, index) =>
    [lines[index][1], baseline?.[index][1]].some((other) => other !== undefined && Number(other) !== score);
  const wrong = scores.filter(disagrees).length;
  if (wrong) process.exitCode = 1;
  const total = (column) => baseline.reduce((sum, row) => sum + row[column], 0);
  return {
    File: basename(file),
    Positions: lines.length,
    Wrong: wrong,
    Nodes: Math.round((engine.nodes - nodesBefore) / lines.length),
    'CPU ms': ((user + system) / 1000 / lines.length).toFixed(2),
    ...(baseline && {
      'Baseline nodes': Math.round(total(2) / lines.length),
      'Baseline ms': (total(3) / 1000 / lines.length).toFixed(2),
      Ratio: ((user + system) / total(3)).toFixed(2),
    }),
  };
}

printMachine('means for one position');
printTable(
  (files.length ? files : ['straight', 'classic'].map((rules) => `tests/fixtures/${rules}-positions.txt`)).map(measure),
);
