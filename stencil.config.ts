import type { Config } from '@stencil/core';
import { GAMES } from './scripts/build/games';
import { isolate } from './scripts/build/isolate';

// Elements compiled together share a runtime with the features of all, so the flagship is also compiled alone.
const flagshipOnly = process.argv.includes('--flagship');

// Stencil compiles the element into .build/; scripts/build.ts bundles what ships from there.
export const config: Config = {
  namespace: 'games',
  sourceMap: false,
  minifyJs: false,
  // Both defaults write a style or a class into the host's page: a strict CSP refuses the
  // style, and a host that rewrites className would hide the element.
  invisiblePrehydration: false,
  hydratedFlag: null,
  rollupPlugins: { before: [isolate] },
  excludeComponents: flagshipOnly ? GAMES.slice(1).map(({ tag }) => tag) : [],
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: flagshipOnly ? '.build/flagship' : '.build/elements',
      externalRuntime: false,
      customElementsExportBehavior: 'auto-define-custom-elements',
      generateTypeDeclarations: false,
    },
    { type: 'docs-json', file: '.build/docs.json' },
  ],
};
