import { apiOf, pascalCase } from './api-docs';
import { bundle } from './bundles';
import { write } from './files';
import { ELEMENTS } from './games';

/** The prop that listens to an event, such as `onFsMove`. */
export function listenerProp(event: string): string {
  return `on${pascalCase(event)}`;
}

function componentModule(tag: string): string {
  const { props, events } = apiOf(tag);
  const wrapped = {
    tagName: tag,
    displayName: pascalCase(tag),
    // Setting what the element changes itself at each render would take back a reader's moves.
    properties: props.filter(({ mutable }) => !mutable).map(({ name }) => name),
    events: Object.fromEntries(events.map(({ event }) => [listenerProp(event), event])),
  };
  return `'use client';
import '../${tag}.js';
import { wrap } from './wrapper.js';

export const ${wrapped.displayName} = wrap(${JSON.stringify(wrapped, null, 2)});
`;
}

/**
 * `four-strength/react`. A bundler leaves out an unused component, and its game with it, because `sideEffects` in
 * package.json does not list dist/esm/react/. That list holds for this build too, so it names the source as well.
 */
export async function buildReact(): Promise<void> {
  const wrapper = await bundle(`export * from './scripts/build/react-wrapper';`, { external: ['react'] });
  write('dist/esm/react/wrapper.js', wrapper);
  for (const { tag } of ELEMENTS) write(`dist/esm/react/${tag}.js`, componentModule(tag));
  const exports = ELEMENTS.map(({ tag }) => `export { ${pascalCase(tag)} } from './react/${tag}.js';\n`);
  write('dist/esm/react.js', exports.join(''));
}
