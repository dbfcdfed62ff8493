import { cpus } from 'node:os';

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function printMachine(...more) {
  console.log([`${cpus().length} × ${cpus()[0].model}`, `Node ${process.version}`, ...more].join(', '), '\n');
}

/** Prints rows of equal keys as a Markdown table. */
export function printTable(rows) {
  const head = Object.keys(rows[0]);
  for (const cells of [head, head.map(() => '---'), ...rows.map(Object.values)])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
