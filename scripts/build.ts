// Builds the package into dist/ and the static site into site/.
import { rmSync } from 'node:fs';
import { buildEngine, buildGame, trimRuntimes } from './build/bundles';
import { buildEmbeds } from './build/embed';
import { runTool } from './build/files';
import { writeFrameworkTypes } from './build/framework-types';
import { GAMES } from './build/games';
import { buildLounge } from './build/lounge';
import { buildSite } from './build/site';
import { emitDeclarations, writeElementTypes } from './build/types';

for (const folder of ['.build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });

runTool('@stencil/core/bin/stencil', 'build', '--flagship');
runTool('@stencil/core/bin/stencil', 'build');
trimRuntimes();
emitDeclarations();
await buildLounge();
for (const game of GAMES) {
  await buildGame(game);
  await buildEmbeds(game);
  writeElementTypes(game.tag);
}
writeFrameworkTypes();
await buildEngine();
await buildSite();
