import { build, transform } from 'esbuild';
import { BROWSERS } from './targets';

async function compile(css: string, sourcefile: string): Promise<string> {
  return (await transform(css, { loader: 'css', minify: true, target: BROWSERS, sourcefile })).code;
}

/** A page's stylesheet, with each `@import` in its place. */
export async function withImports(path: string): Promise<string> {
  return (await build({ entryPoints: [path], bundle: true, target: BROWSERS, write: false })).outputFiles[0].text;
}

/** A Stencil plugin for an element's stylesheet, in which each `@import` is already in its place. */
export const elementStyles = {
  name: 'element-styles',
  pluginType: 'css',
  async transform(css: string, id: string): Promise<{ code: string; id: string }> {
    // Stencil reads each variable's `@prop` from these after its plugins have run, and then drops them.
    const docComments = css.match(/\/\*\*[^]*?\*\//g) ?? [];
    return { code: docComments.join('') + (await compile(css, id)), id };
  },
};
