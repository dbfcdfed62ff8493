import { readdirSync, readFileSync } from 'node:fs';
import { apiOf, pascalCase } from './api-docs';
import { runTool, write } from './files';
import { BOARD } from './games';

const REGISTER_LOCALE = `/** Adds a language to this game. A missing text falls back to English. */
export function registerLocale(lang: string, strings: Partial<Strings>): void;
`;

/** Declarations of the public types, with the import extensions that Node's resolution needs. */
export async function emitDeclarations(): Promise<void> {
  await runTool('typescript/bin/tsc', '-p', 'src/tsconfig.types.json');
  for (const file of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.d.ts')) continue;
    const path = `dist/types/${file}`;
    write(path, readFileSync(path, 'utf8').replace(/((?:from |import\()['"]\.[^'"]+)/g, '$1.js'));
  }
}

/** An element's declarations, made from its source so that hosts need none of Stencil's types. */
export function writeElementTypes(tag: string, folder: string): void {
  const { props, methods, events, docs } = apiOf(tag);
  const name = pascalCase(tag);
  const isGame = tag !== BOARD.tag;
  const used = [...props, ...methods, ...events].flatMap(({ complexType }) =>
    Object.entries(complexType!.references).flatMap(([type, { location }]) => (location === 'import' ? type : [])),
  );
  const member = (comment: string, line: string): string => `  /** ${comment.replace(/\s+/g, ' ')} */\n  ${line};`;
  const listener = (method: string, options: string): string =>
    [
      `  ${method}<K extends keyof ${name}Events>(type: K, listener: (event: ${name}Events[K]) => void, options?: boolean | ${options}): void;`,
      `  ${method}<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void, options?: boolean | ${options}): void;`,
      `  ${method}(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | ${options}): void;`,
    ].join('\n');

  write(
    `dist/types/${tag}.d.ts`,
    `import type { ${[...new Set(used)].sort().join(', ')} } from './${folder}/public-types.js';
export type * from './${folder}/public-types.js';

export interface ${name}Properties {
${props.map((prop) => member(prop.docs, `${prop.name}?: ${prop.complexType!.original}`)).join('\n')}
}

export interface ${name}Events {
${events.map((event) => member(event.docs, `'${event.event}': CustomEvent<${event.complexType.original}>`)).join('\n')}
}

/** ${docs.replace(/\s+/g, ' ')} */
export interface ${name}Element extends HTMLElement, ${name}Properties {
${methods.map((method) => member(method.docs, method.signature.replace(/\) => Promise/, '): Promise'))).join('\n')}
${listener('addEventListener', 'AddEventListenerOptions')}
${listener('removeEventListener', 'EventListenerOptions')}
}

${isGame ? REGISTER_LOCALE : ''}
declare global {
  interface HTMLElementTagNameMap {
    '${tag}': ${name}Element;
  }
}
`,
  );
}
