import type { Config } from '@stencil/core';
import { isolate } from './scripts/build/isolate';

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
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.build/elements',
      externalRuntime: false,
      customElementsExportBehavior: 'auto-define-custom-elements',
      generateTypeDeclarations: false,
    },
    { type: 'docs-json', file: '.build/docs.json' },
  ],
};
