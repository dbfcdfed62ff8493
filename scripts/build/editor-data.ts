// Stencil describes the source. These describe the installed package.
import { readFileSync } from 'node:fs';
import { partsOf, variablesOf, type Described } from './api-docs';
import { write } from './files';
import { ELEMENTS } from './games';

interface Member {
  description?: string;
  type?: { text: string };
  /** As JavaScript source. */
  default?: string;
}

interface Manifest {
  modules: {
    path: string;
    declarations: {
      tagName: string;
      attributes: Member[];
      members: Member[];
      cssParts?: object[];
      cssProperties?: object[];
    }[];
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

/** A property is undefined until it is set, so only its doc comment says what holds until then. */
function defaultOf({ description = '', type }: Member): string | undefined {
  const [, ...forms] = /(?:`([\w-]+)`|(\d+)) \(default\)|\bdefault (?:`([\w-]+)`|(\d+))/i.exec(description) ?? [];
  const value = forms.find(Boolean);
  if (value) return /^(\d+|true|false)$/.test(value) ? value : `'${value}'`;
  return type?.text.startsWith('boolean') ? 'false' : undefined;
}

function writeManifest(): void {
  const manifest = JSON.parse(readFileSync('.build/custom-elements.json', 'utf8'), withoutSourcePaths) as Manifest;
  manifest.modules = manifest.modules.filter(({ declarations }) => isPublished(declarations[0]?.tagName));
  for (const module of manifest.modules) {
    const [element] = module.declarations;
    module.path = `dist/esm/${element.tagName}.js`;
    // An entry defines its element, and exports no class.
    module.exports = module.exports.filter(({ kind }) => kind === 'custom-element-definition');
    const fields = element.members.filter((member) => 'attribute' in member);
    for (const member of [...element.attributes, ...fields]) member.default = defaultOf(member);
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
