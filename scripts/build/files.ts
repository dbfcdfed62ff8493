import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Runs a dependency's script with this Node, which needs no shell on any system. Quiet unless it fails. */
export function runTool(script: string, ...args: string[]): Promise<void> {
  return new Promise((resolve) => {
    execFile(process.execPath, [`node_modules/${script}`, ...args], (error, stdout, stderr) => {
      if (!error) return resolve();
      console.error(stdout, stderr);
      process.exit(1);
    });
  });
}
