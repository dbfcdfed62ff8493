import type { Config } from '@stencil/core';
import { config as games } from './stencil.config';

// The components of one build share a runtime. The board alone gets one without what only the games use.
// Its types and its documentation come from the games' build, and so does its script in a quick build.
export const config: Config = {
  ...games,
  namespace: 'board',
  // Stencil writes a components.d.ts here, which nothing needs.
  srcDir: '.build/board-types',
  tsconfig: 'tsconfig.board.json',
  validateTypes: false,
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.build/board',
      externalRuntime: false,
      customElementsExportBehavior: 'auto-define-custom-elements',
      generateTypeDeclarations: false,
    },
  ],
};
