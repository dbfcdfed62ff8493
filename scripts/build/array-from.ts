/**
 * What the bundles call in place of `Array.from`. Old libraries such as Prototype.js replace that on the host's page
 * with one that takes neither a Set nor a function, and Stencil lists an element's attributes through it.
 */
function arrayFrom(
  items: Iterable<unknown> | ArrayLike<unknown>,
  map?: (item: unknown, index: number) => unknown,
): unknown[] {
  const list =
    Symbol.iterator in Object(items) ? [...(items as Iterable<unknown>)] : [...Array.prototype.values.call(items)];
  return map ? list.map((item, index) => map(item, index)) : list;
}

export { arrayFrom as 'Array.from' };
