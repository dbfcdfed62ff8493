import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function run(cwd, command, ...args) {
  // Without what jest and npm add, so that the command behaves as it does in a user's shell.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_)/.test(name)));
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'four-strength-')));
}

/** Packs the package as it is built now, and returns the tarball's path. */
export function pack(folder) {
  return join(
    folder,
    run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
  );
}
