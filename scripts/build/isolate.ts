import { buildSync } from 'esbuild';
import { SCRIPT_TARGET } from './targets';

const PREFIX = 'isolated:';

interface RollupPlugin {
  name: string;
  resolveId(id: string): string | null;
  load(id: string): string | null;
}

/**
 * `import load from 'isolated:<path under src/games>'` gives a function that holds that module and
 * all its imports. One copy of the code then serves a blob worker, as text, and the main thread.
 */
export const isolate: RollupPlugin = {
  name: 'isolate',
  resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
  load(id) {
    if (!id.startsWith(PREFIX)) return null;
    const entryPoints = [`src/games/${id.slice(PREFIX.length)}.ts`];
    const [{ text }] = buildSync({
      entryPoints,
      bundle: true,
      format: 'esm',
      // Any helper that an older browser needs is then added here, inside the function, and not later around it.
      target: SCRIPT_TARGET,
      minifySyntax: true,
      write: false,
    }).outputFiles;
    return `export default function load() {\n${text.replace(/^export {/m, 'return {')}}`;
  },
};
