// Writes docs/api/ from the built source. With --check it fails instead if that would change
// anything, which makes the committed reference the snapshot of the public API.
import { existsSync, readFileSync } from 'node:fs';
import { fourStrengthBoard } from '../src/locales/en';
import { apiOf, partsOf, variablesOf } from './build/api-docs';
import { write } from './build/files';
import { BOARD, ELEMENTS } from './build/games';
import { exportedDeclarations } from './reference/declarations';

const NOTICE = '<!-- Generated from the source by `npm run docs`. -->';

function code(text: string | undefined): string {
  return text ? `\`${text}\`` : '';
}

function table(title: string, head: string[], rows: string[][]): string {
  if (!rows.length) return '';
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return `## ${title}\n\n${[head, head.map(() => '---'), ...rows].map(line).join('\n')}`;
}

function declarations(file: string): string {
  return `\`\`\`ts\n${exportedDeclarations(file)}\n\`\`\``;
}

async function elementPage(tag: string, folder: string): Promise<string[]> {
  const { docs, props, methods, events } = apiOf(tag);
  const en = tag === BOARD.tag ? fourStrengthBoard : ((await import(`../src/${folder}/texts`)) as { en: object }).en;
  return [
    `# \`<${tag}>\``,
    NOTICE,
    `${docs} [Conventions](../developers.md#conventions) says how values are read and calls are refused.`,
    table(
      'Attributes and properties',
      ['Attribute', 'Property', 'Type', 'Meaning'],
      props.map((prop) => [code(prop.attr), code(prop.name), code(prop.complexType!.original), prop.docs]),
    ),
    table(
      'Methods',
      ['Method', 'What it does'],
      methods.map((method) => [code(method.signature), method.docs]),
    ),
    table(
      'Events',
      ['Event', 'Detail', 'When'],
      events.map((event) => [code(event.event), code(event.detail), event.docs]),
    ),
    table(
      'Parts',
      ['Part', 'What it is'],
      partsOf(tag).map((part) => [code(part.name), part.docs]),
    ),
    table(
      'CSS variables',
      ['Variable', 'What it sets'],
      variablesOf(tag).map((style) => [code(style.name), style.docs]),
    ),
    '## Types',
    declarations(`dist/types/${folder}/public-types.d.ts`),
    table(
      'Texts',
      [tag === BOARD.tag ? 'Key' : 'Key in `strings`', 'English'],
      Object.entries(en).map(([key, text]) => [code(key), typeof text === 'string' ? text : JSON.stringify(text)]),
    ),
  ];
}

function packagePage(): string[] {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: object };
  return [
    '# Package',
    NOTICE,
    table(
      'Entries',
      ['Import'],
      Object.keys(exports).map((entry) => [code(`four-strength${entry.slice(1)}`)]),
    ),
    '## `four-strength/engine`',
    declarations('dist/types/games/four-strength/engine-entry.d.ts'),
  ];
}

const pages = new Map([['package', packagePage()]]);
for (const { tag, folder } of ELEMENTS) pages.set(tag, await elementPage(tag, folder));

for (const [name, blocks] of pages) {
  const path = `docs/api/${name}.md`;
  const text = `${blocks.filter(Boolean).join('\n\n')}\n`;
  if (!process.argv.includes('--check')) write(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} differs from the source. If the public API is meant to change, run: npm run docs`);
    process.exitCode = 1;
  }
}
