/** The attributes that a defined game reads. */
export function attributesOf(tag: string): string[] {
  const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
  // Stencil also lists each watched property under its own name, which is no attribute.
  return [...observedAttributes.filter((name) => name === name.toLowerCase()), 'lang'];
}

/** Puts a game into each `<div data-TAG>`, now and later, for editors that delete unknown elements. */
export function mountPlaceholders(tag: string): void {
  // Only these are copied: `data-onclick` must not get past a sanitiser as `onclick`.
  const attributeFilter = attributesOf(tag).map((name) => `data-${name}`);

  const mountAll = (): void => {
    for (const placeholder of document.querySelectorAll<HTMLElement>(`[data-${tag}]`)) {
      if (placeholder.isContentEditable) continue;
      const game = placeholder.querySelector(tag) ?? document.createElement(tag);
      for (const name of attributeFilter) {
        const value = placeholder.getAttribute(name);
        if (value === null) game.removeAttribute(name.slice(5));
        else if (value !== game.getAttribute(name.slice(5))) game.setAttribute(name.slice(5), value);
      }
      if (placeholder.lastChild !== game) placeholder.replaceChildren(game);
    }
  };

  new MutationObserver(mountAll).observe(document, { subtree: true, childList: true, attributeFilter });
  mountAll();
}
