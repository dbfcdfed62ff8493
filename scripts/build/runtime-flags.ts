/** The module in which Stencil lists what its runtime has to include. */
const FLAGS_MODULE = '@stencil/core/internal/app-data';

const NOT_NEEDED = [
  // The elements add their stylesheets with `keepStyles`, since Stencil's are lost in a move to another document.
  'style',
  'constructableCSS',
  // Any spread in JSX switches this on, and no attribute here is an `xlink:` one.
  'vdomXlink',
];

/** A Rollup plugin that turns off the features of Stencil's runtime for which its config has no setting. */
export const runtimeFlags = {
  name: 'runtime-flags',
  transform(code: string, id: string): string | null {
    if (id !== FLAGS_MODULE) return null;
    return NOT_NEEDED.reduce((flags, name) => flags.replace(` ${name}: true`, ` ${name}: false`), code);
  },
};
