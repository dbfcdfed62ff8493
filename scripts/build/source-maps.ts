import type { BuildOptions } from 'esbuild';
import { write } from './files';

interface SourceMap {
  sources: string[];
  sourcesContent: (string | null)[];
  mappings: string;
}

/** What `writeModule` needs of a bundle. */
export const WITH_MAP: BuildOptions = { sourcemap: 'inline', outdir: 'dist/esm' };

const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json;base64,(.*)\n/m;

/** The modules share most of their sources, so each is written once, to `dist/sources/`. What is no file stays in the map. */
function moveSourcesOut({ sources, sourcesContent }: SourceMap): void {
  sources.forEach((source, index) => {
    const content = sourcesContent[index];
    if (content === null || !/^[\w@./-]+\.\w+$/.test(source)) return;
    // Dependencies are left out. A text in its place keeps tools from looking for the file.
    if (source.includes('node_modules/')) return void (sourcesContent[index] = '// This is in its own package.');
    const path = source.replace(/^(\.\.\/)*(\.build\/(\w+\/(?=src\/))?)?/, '');
    write(`dist/sources/${path}`, content);
    [sources[index], sourcesContent[index]] = [`../sources/${path}`, null];
  });
}

/** Writes an ES module with its source map beside it. `wrapped` has the module inside it, from the start of a line. */
export function writeModule(name: string, module: string, wrapped = module): void {
  const [comment, encoded] = INLINE_MAP.exec(module)!;
  const map = JSON.parse(Buffer.from(encoded, 'base64').toString()) as SourceMap;
  moveSourcesOut(map);
  const linesBefore = wrapped.slice(0, wrapped.indexOf(module)).split('\n').length - 1;
  // A semicolon ends a line's mappings.
  write(`dist/esm/${name}.js.map`, JSON.stringify({ ...map, mappings: ';'.repeat(linesBefore) + map.mappings }));
  write(`dist/esm/${name}.js`, `${wrapped.replace(comment, '')}//# sourceMappingURL=${name}.js.map\n`);
}
