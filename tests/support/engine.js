import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const { code } = transformSync(readFileSync('dist/esm/engine.js', 'utf8'), { format: 'iife', globalName: 'engine' });

/** The built `four-strength/engine`. Globals are passed in, because they are slow to reach inside jest. */
export const engine = new Function('Math', 'Number', 'Object', 'String', 'Array', `${code}; return engine;`)(
  Math,
  Number,
  Object,
  String,
  Array,
);
