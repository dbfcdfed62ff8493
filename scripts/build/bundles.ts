import { build, type BuildOptions } from 'esbuild';
import { readFileSync } from 'node:fs';
import { write } from './files';
import { shrinkScript, shrinkStyles } from './shrink';

/** Bundles an entry given as source text, whose imports start from the project's root. */
export async function bundle(contents: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.', loader: 'ts' },
    bundle: true,
    format: 'esm',
    target: ['es2022', 'safari16'],
    legalComments: 'none',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** One classic script. It is an IIFE because RequireJS swallows UMD. */
export async function classicScript(contents: string, options = { renameMembers: false }): Promise<string> {
  return shrinkScript(await bundle(contents, { format: 'iife', minifySyntax: true }), options);
}

export async function buildGame(tag: string): Promise<void> {
  const compiled = `.build/${tag === 'four-strength' ? 'flagship' : 'elements'}/${tag}.js`;
  write(compiled, await shrinkStyles(readFileSync(compiled, 'utf8')));
  const element = `import './${compiled}';`;
  const mount = `import { mountPlaceholders } from './src/platform/mount'; mountPlaceholders('${tag}');`;
  write(`dist/${tag}.js`, await classicScript(element + mount, { renameMembers: true }));
  write(`dist/esm/${tag}.js`, await bundle(element));
}

export async function buildEngine(): Promise<void> {
  write('dist/esm/engine.js', await bundle(`export * from './src/games/four-strength/engine-entry';`));
}
