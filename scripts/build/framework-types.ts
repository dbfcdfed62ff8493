import { apiOf, pascalCase } from './api-docs';
import { write } from './files';
import { ELEMENTS } from './games';
import { buildReact, listenerProp } from './react';

interface Framework {
  /** The module that holds the framework's list of tags. */
  module: string;
  imports: string;
  /** The props that listen to an event. */
  listeners: (event: string) => string[];
  /** A tag's entry in that list, from the names of its element's and its props' types. */
  entry: (element: string, props: string) => string;
  register: (entries: string) => string;
  /** Declares a tag's component, in a framework that has them. */
  component?: (tag: string) => string;
}

const FRAMEWORKS: Record<string, Framework> = {
  react: {
    module: 'react',
    imports: 'DetailedHTMLProps, ForwardRefExoticComponent, HTMLAttributes, RefAttributes',
    listeners: (event) => [`on${event}`],
    // React 18 does not turn className into class on a custom element.
    entry: (element, props) =>
      `Omit<DetailedHTMLProps<HTMLAttributes<${element}>, ${element}>, keyof ${props}> & ${props} & { class?: string }`,
    register: (entries) => block('namespace JSX', block('interface IntrinsicElements', entries)),
    component: reactComponent,
  },
  vue: {
    module: 'vue',
    imports: 'HTMLAttributes, PublicProps',
    listeners: (event) => [listenerProp(event)],
    // Vue's checker reads a tag as a component: $props types the template, and the rest types a ref.
    entry: (element, props) =>
      `new () => ${element} & { $props: Omit<HTMLAttributes, keyof ${props}> & PublicProps & ${props} }`,
    register: (entries) => block('interface GlobalComponents', entries),
  },
  svelte: {
    module: 'svelte/elements',
    imports: 'HTMLAttributes',
    listeners: (event) => [`on${event}`],
    entry: (element, props) => `Omit<HTMLAttributes<${element}>, keyof ${props}> & ${props}`,
    register: (entries) => block('interface SvelteHTMLElements', entries),
  },
};

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

function block(head: string, body: string): string {
  return `${head} {\n${indent(body)}\n}`;
}

function comment(docs: string): string {
  return `/** ${docs.replace(/\s+/g, ' ')} */`;
}

function member(docs: string, key: string, type: string): string {
  return `${comment(docs)}\n'${key}'?: ${type};`;
}

function reactComponent(tag: string): string {
  const { docs, events } = apiOf(tag);
  const name = pascalCase(tag);
  const listeners = events.map(({ event, docs }) =>
    member(docs, listenerProp(event), `(event: ${name}Events['${event}']) => void`),
  );
  const common = `Omit<HTMLAttributes<${name}Element>, keyof ${name}Properties>`;
  return `${block(`export interface ${name}ComponentProps extends ${name}Properties, ${common}`, listeners.join('\n'))}

${comment(docs)}
export declare const ${name}: ForwardRefExoticComponent<${name}ComponentProps & RefAttributes<${name}Element>>;`;
}

/** What a template may put on a tag: its properties, its attributes and its listeners. */
function propsOf(tag: string, { listeners }: Framework): string {
  const { props, events } = apiOf(tag);
  const name = pascalCase(tag);
  const members = [
    // An attribute is text, so it cannot carry the objects that its property may take.
    ...props.flatMap(({ attr, name: property, docs }) =>
      attr && attr !== property ? member(docs, attr, `Exclude<${name}Properties['${property}'], object>`) : [],
    ),
    ...events.flatMap(({ event, docs }) =>
      listeners(event).map((key) => member(docs, key, `(event: ${name}Events['${event}']) => void`)),
    ),
  ];
  return block(`export interface ${name}Props extends ${name}Properties`, members.join('\n'));
}

function declarations(framework: Framework): string {
  const elements = ELEMENTS.map(({ tag }) => ({ tag, name: pascalCase(tag) }));
  const imports = elements.map(
    ({ tag, name }) => `import type { ${name}Element, ${name}Events, ${name}Properties } from './${tag}.js';`,
  );
  const entries = elements.map(({ tag, name }) => `'${tag}': ${framework.entry(`${name}Element`, `${name}Props`)};`);
  return [
    [`import type { ${framework.imports} } from '${framework.module}';`, ...imports].join('\n'),
    ...elements.map(({ tag }) => propsOf(tag, framework)),
    ...elements.flatMap(({ tag }) => framework.component?.(tag) ?? []),
    `${block(`declare module '${framework.module}'`, framework.register(entries.join('\n')))}\n`,
  ].join('\n\n');
}

/** The entries that teach a framework's type checker every element's tag, and React's components. */
export async function buildFrameworkEntries(): Promise<void> {
  for (const [name, framework] of Object.entries(FRAMEWORKS)) {
    write(`dist/types/${name}.d.ts`, declarations(framework));
    // A host's `import` of the typings stays in its compiled code, so it has to find a module.
    if (!framework.component) write(`dist/esm/${name}.js`, 'export {};\n');
  }
  await buildReact();
}
