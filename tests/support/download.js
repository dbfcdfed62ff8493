import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './wait.js';

/** The path of a finished download. Chromium first holds its name with an empty file. */
export function downloadedTo(folder, ending) {
  return eventually(() =>
    readdirSync(folder)
      .map((name) => join(folder, name))
      .find((path) => path.endsWith(ending) && statSync(path, { throwIfNoEntry: false })?.size),
  );
}
