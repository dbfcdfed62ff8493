// `floor.ts` uses this too, so it may use nothing newer than Safari 12 and Chrome 70 have.

/** Names the game that has a placeholder. Each drop-in is a script of its own, so they can share only a symbol. */
const OWNER = Symbol.for('four-strength.placeholder');

type Placeholder = HTMLElement & { [OWNER]?: string };

/** Calls `fill` with each `<div data-TAG>`, now and whenever it, its children or one of `attributes` change. */
export function watchPlaceholders(tag: string, attributes: string[], fill: (placeholder: HTMLElement) => void): void {
  const selector = `[data-${tag}]`;

  const take = (placeholder: Placeholder): void => {
    if (placeholder.isContentEditable) return;
    const owner = placeholder[OWNER];
    if (owner && owner !== tag && placeholder.hasAttribute(`data-${owner}`))
      return console.warn(`<${tag}>: a placeholder holds one game, and this one has <${owner}>. Give each its own.`);
    placeholder[OWNER] = tag;
    fill(placeholder);
  };

  // Only what changed is searched, so the cost follows the change and not the page.
  const follow = (records: MutationRecord[]): void => {
    const touched = new Set<HTMLElement>();
    for (const { target, addedNodes } of records) {
      const added = [...addedNodes].filter((node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE);
      for (const element of [target as HTMLElement, ...added]) if (element.matches?.(selector)) touched.add(element);
      for (const element of added)
        element.querySelectorAll<HTMLElement>(selector).forEach((found) => touched.add(found));
    }
    touched.forEach(take);
  };

  const attributeFilter = [`data-${tag}`, ...attributes];
  new MutationObserver(follow).observe(document, { subtree: true, childList: true, attributeFilter });
  document.querySelectorAll<HTMLElement>(selector).forEach(take);
}
