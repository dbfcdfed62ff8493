import { transform, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { BROWSERS } from './targets';

async function compile(css: string, sourcefile: string): Promise<string> {
  return (await transform(css, { loader: 'css', minify: true, target: BROWSERS, sourcefile })).code;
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

/** An esbuild plugin: importing a stylesheet gives its compiled text. */
export const stylesAsText: Plugin = {
  name: 'styles-as-text',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await compile(readFileSync(path, 'utf8'), path),
      loader: 'text',
    }));
  },
};
