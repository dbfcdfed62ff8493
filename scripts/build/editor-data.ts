// Stencil describes the source. These describe the installed package.
import { readFileSync } from 'node:fs';
import { partsOf, variablesOf, type Described } from './api-docs';
import { write } from './files';

interface Manifest {
  modules: {
    path: string;
    declarations: { tagName: string; cssParts?: object[]; cssProperties?: object[] }[];
    exports: { kind: string }[];
  }[];
}

function described({ name, docs }: Described): object {
  return { name, description: docs };
}

/** An imported type's reference names a source file, which is not shipped. Its declaration comes with the entry. */
function withoutSourcePaths(key: string, value: unknown): unknown {
  return key === 'module' ? undefined : value;
}

function writeManifest(): void {
  const manifest = JSON.parse(readFileSync('.build/custom-elements.json', 'utf8'), withoutSourcePaths) as Manifest;
  for (const module of manifest.modules) {
    const [element] = module.declarations;
    module.path = `dist/esm/${element.tagName}.js`;
    // An entry defines its element, and exports no class.
    module.exports = module.exports.filter(({ kind }) => kind === 'custom-element-definition');
    element.cssParts = partsOf(element.tagName).map(described);
    element.cssProperties = variablesOf(element.tagName).map(described);
  }
  write('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}

/** The Custom Elements Manifest, and VS Code's data for HTML. */
export function writeEditorData(): void {
  writeManifest();
  write('dist/vscode.html-data.json', readFileSync('.build/vscode.html-data.json'));
}
