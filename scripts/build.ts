// Builds the package into dist/ and the static site into site/.
import { rmSync } from 'node:fs';
import { buildEngine, buildGame } from './build/bundles';
import { runTool } from './build/files';
import { writeFrameworkTypes } from './build/framework-types';
import { GAMES } from './build/games';
import { buildSite } from './build/site';
import { emitDeclarations, writeElementTypes } from './build/types';

for (const folder of ['.build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });

runTool('@stencil/core/bin/stencil', 'build');
emitDeclarations();
for (const { tag } of GAMES) {
  await buildGame(tag);
  writeElementTypes(tag);
}
writeFrameworkTypes();
await buildEngine();
await buildSite();
