// Stencil describes the source. These describe the installed package.
import { readFileSync } from 'node:fs';
import { partsOf, variablesOf, type Described } from './api-docs';
import { write } from './files';
import { ELEMENTS } from './games';

interface Manifest {
  modules: {
    path: string;
    declarations: { tagName: string; cssParts?: object[]; cssProperties?: object[] }[];
    exports: { kind: string }[];
  }[];
}

/** The other components are the insides of these, or of the site. */
function isPublished(name: string): boolean {
  return ELEMENTS.some(({ tag }) => tag === name);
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
  manifest.modules = manifest.modules.filter(({ declarations }) => isPublished(declarations[0]?.tagName));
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
  const data = JSON.parse(readFileSync('.build/vscode.html-data.json', 'utf8')) as { tags: { name: string }[] };
  data.tags = data.tags.filter(({ name }) => isPublished(name));
  write('dist/vscode.html-data.json', `${JSON.stringify(data, null, 2)}\n`);
}
