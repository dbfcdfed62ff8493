/**
 * Stencil's runtime decides some things as it runs that are the same for all our elements. Writing
 * the answers in lets the minifier drop the other branches: about 1 kB of each drop-in.
 */
const SETTLED: [test: string, answer: string][] = [
  // Every element has an open shadow root and no slot.
  ['cmpMeta.$flags$ & 1 /* shadowDomEncapsulation */', 'true'],
  ['cmpMeta.$flags$ & 4 /* hasSlotRelocation */', 'false'],
  ['flags & 10 /* needsScopedEncapsulation */', 'false'],
  ['this.shadowRoot.mode !== "open"', 'false'],
  // An element renders only in a document, and is its own instance.
  ['if (!win.document) {', 'if (false) {'],
  ['if (!instance) {', 'if (false) {'],
  // No view uses `attr:`, `prop:` or the third argument of a functional component, and nothing uses @Watch.
  ['memberName[0] === "a" && memberName.startsWith("attr:")', 'false'],
  ['memberName[0] === "p" && memberName.startsWith("prop:")', 'false'],
  ['vNodeChildren,\n      vdomFnUtils', 'vNodeChildren'],
  ['else if (propName == null)', 'else if (false)'],
];

export function trimRuntime(runtime: string): string {
  return SETTLED.reduce((text, [test, answer]) => {
    if (!text.includes(test)) throw new Error(`Stencil's runtime no longer has "${test}". Update trim-runtime.ts.`);
    return text.replaceAll(test, answer);
  }, runtime);
}
