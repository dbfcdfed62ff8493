import { buildSync } from 'esbuild';

const [{ text: code }] = buildSync({
  entryPoints: ['src/games/four-strength/engine-entry.ts'],
  bundle: true,
  globalName: 'engine',
  write: false,
}).outputFiles;

/** `four-strength/engine`, from its source. Globals are passed in, because they are slow to reach inside jest. */
export const engine = new Function('Math', 'Number', 'Object', 'String', 'Array', `${code}; return engine;`)(
  Math,
  Number,
  Object,
  String,
  Array,
);
