import { build, type BuildOptions } from 'esbuild';
import { readFileSync } from 'node:fs';
import { write } from './files';
import type { GameBuild } from './games';
import { shrinkScript, shrinkStyles } from './shrink';
import { trimRuntime } from './trim-runtime';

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

/** Trims the Stencil runtime in each folder that the compiler wrote. */
export function trimRuntimes(): void {
  for (const folder of ['flagship', 'elements']) {
    const runtime = `.build/${folder}/index.js`;
    write(runtime, trimRuntime(readFileSync(runtime, 'utf8')));
  }
}

export async function buildGame({ tag, lounge }: GameBuild): Promise<void> {
  const compiled = `.build/${tag === 'four-strength' ? 'flagship' : 'elements'}/${tag}.js`;
  write(compiled, await shrinkStyles(readFileSync(compiled, 'utf8')));
  const element = `import './${compiled}';`;
  const mount = `import { mountPlaceholders } from './src/platform/mount'; mountPlaceholders('${tag}');`;
  const link = (call: string): string =>
    lounge ? `import * as link from './src/platform/lounge-link'; link.${call};` : '';
  write(
    `dist/${tag}.js`,
    await classicScript(element + mount + link('provideLoungeBesideScript()'), { renameMembers: true }),
  );
  write(
    `dist/esm/${tag}.js`,
    await bundle(element + link(`provideLounge(() => import('./lounge.js'))`), { external: ['./lounge.js'] }),
  );
}

export async function buildEngine(): Promise<void> {
  write('dist/esm/engine.js', await bundle(`export * from './src/games/four-strength/engine-entry';`));
}
