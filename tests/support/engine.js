import { buildSync } from 'esbuild';

/** Runs a module from its source. Globals are passed in, because they are slow to reach inside jest. */
function load(path) {
  const options = {
    entryPoints: [`src/games/four-strength/${path}`],
    bundle: true,
    globalName: 'loaded',
    write: false,
  };
  const [{ text: code }] = buildSync(options).outputFiles;
  const globals = { Math, Number, Object, String, Array };
  return new Function(...Object.keys(globals), `${code}; return loaded;`)(...Object.values(globals));
}

/** `four-strength/engine`. */
export const engine = load('engine-entry.ts');

const { thoughts } = load('thoughts.ts');

/** One of the game's searches, run to its end. */
export function search(name, ...args) {
  const thought = thoughts[name](...args);
  for (;;) {
    const { done, value } = thought.next();
    if (done) return value;
  }
}
