// Builds the package into dist/ and the static site into site/.
// --quick leaves out the type check, the type declarations and the last squeeze of the drop-ins.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildEngine } from './build/bundles';
import { writeEditorData } from './build/editor-data';
import { runTool } from './build/files';
import { buildFrameworkEntries } from './build/framework-types';
import { ELEMENTS } from './build/games';
import { writeLicences } from './build/licences';
import { buildLoungeClient, buildLoungeServer } from './build/lounge';
import { buildPages } from './build/pages';
import { emitDeclarations, writeElementTypes } from './build/types';

const STENCIL = '@stencil/core/bin/stencil';
const { quick } = parseArgs({ options: { quick: { type: 'boolean', default: false } } }).values;

for (const folder of ['.build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });

const [loungeClient, loungeServer] = await Promise.all([
  runTool(STENCIL, 'build', '--config', 'stencil.pages.config.ts').then(buildLoungeClient),
  buildLoungeServer(),
  runTool(STENCIL, 'build', ...(quick ? ['--quick'] : [])),
  quick || runTool(STENCIL, 'build', '--config', 'stencil.board.config.ts'),
  buildEngine(),
  quick || emitDeclarations(),
]);
writeLicences(loungeClient, loungeServer);
await buildPages({ quick });
writeEditorData();
if (!quick) {
  for (const { tag, folder } of ELEMENTS) writeElementTypes(tag, folder);
  await buildFrameworkEntries();
}
